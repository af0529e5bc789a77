import { type ReactNode, useState } from "react";
import { Board } from "../../board/Board";
import type { Tiles } from "../../board/geometry";
import { SideBySide } from "../../features/challenge/SideBySide";
import type { Side } from "../../features/challenge/sides";
import { hue } from "../../lib/hues";
import { count } from "../../lib/wording";
import { TallyBar } from "../../results/TallyBar";
import type { ShownWord } from "../../results/WordLists";
import { WordViewer } from "../../results/WordViewer";

type Try = Omit<Side, "isMe" | "colour">;
type Props = { board: Tiles; own: Try; rival: Try; children: ReactNode };

/** The viewer's try at a daily board beside somebody else's. The children go under the scores. */
export function Comparison({ board, own, rival, children }: Props) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const sides: [Side, Side] = [
    { ...own, isMe: true, colour: hue(0) },
    { ...rival, isMe: false, colour: hue(1) },
  ];
  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">Challenge · Daily board</p>
          <h1>{headline(own, rival)}</h1>
        </div>
        <ul className="card stack" aria-label="The two tries">
          {sides.map(({ isMe, name, score, tally }) => (
            <li key={String(isMe)}>
              <h2 className="row spread">
                <bdi className="player-name">{isMe ? "You" : name}</bdi> {count(score, "point")}
              </h2>
              {tally && <TallyBar whose={null} tally={tally} />}
            </li>
          ))}
        </ul>
        {children}
      </section>
      <div className="results-review">
        <WordViewer shown={shown}>
          <Board tiles={board} trail={shown && { path: shown.path, look: "numbered" }} />
        </WordViewer>
        <div className="stack results-lists">
          <SideBySide sides={sides} shown={shown} onShow={onShow} />
        </div>
      </div>
    </div>
  );
}

function headline(own: Try, rival: Try): string {
  if (own.score === rival.score) return "It’s a draw";
  return own.score > rival.score ? "You win!" : `${rival.name} wins`;
}
