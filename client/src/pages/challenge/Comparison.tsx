import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { GameView } from "../../api/types";
import { Board } from "../../board/Board";
import { ChallengeBack } from "../../features/challenge/ChallengeBack";
import { RivalTally } from "../../features/challenge/RivalTally";
import type { Rival } from "../../features/challenge/rivals";
import { SideBySide } from "../../features/challenge/SideBySide";
import type { Side } from "../../features/challenge/sides";
import { useDayToClear } from "../../features/daily/clearing";
import { HiddenAnswers } from "../../features/daily/HiddenAnswers";
import { hue } from "../../lib/hues";
import { pointCount } from "../../lib/wording";
import { TallyBar } from "../../results/TallyBar";
import type { ShownWord } from "../../results/WordLists";
import { WordViewer } from "../../results/WordViewer";

type Try = Omit<Side, "isMe" | "colour">;
type Props = {
  /** The viewer's own try. */
  game: GameView;
  own: Try;
  rival: Try;
  /** The running tally with that rival. */
  record: Rival | undefined;
  children: ReactNode;
};

/** The viewer's try at a daily board beside somebody else's. The children go under the scores. */
export function Comparison({ game, own, rival, record, children }: Props) {
  const dayToClear = useDayToClear(game);
  const [shown, onShow] = useState<ShownWord | null>(null);
  const sides: [Side, Side] = [
    { ...own, isMe: true, colour: hue(0) },
    { ...rival, isMe: false, colour: hue(1) },
  ];
  return (
    <div className={dayToClear ? "narrow" : "results"}>
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">
            <Trans>Challenge · Daily board</Trans>
          </p>
          <h1>{headline(own, rival)}</h1>
        </div>
        <ul className="card stack" aria-label={t`The two tries`}>
          {sides.map(({ isMe, name, score, tally }) => (
            <li key={String(isMe)}>
              <h2 className="row spread">
                <bdi className="player-name">{isMe ? t`You` : name}</bdi> {pointCount(score)}
              </h2>
              {tally && <TallyBar whose={null} tally={tally} />}
            </li>
          ))}
        </ul>
        {record && <RivalTally rival={record} />}
        {record && (
          <ChallengeBack
            rival={record}
            settings={game.settings}
            look={dayToClear ? "pine large" : undefined}
          />
        )}
        {dayToClear && <HiddenAnswers day={dayToClear} language={game.settings.language} />}
        {children}
      </section>
      {!dayToClear && (
        <div className="results-review">
          <WordViewer shown={shown} language={game.settings.language}>
            <Board
              tiles={game.board ?? []}
              trail={shown && { path: shown.path, look: "numbered" }}
            />
          </WordViewer>
          <div className="stack results-lists">
            <SideBySide sides={sides} shown={shown} onShow={onShow} />
          </div>
        </div>
      )}
    </div>
  );
}

function headline(own: Try, rival: Try): string {
  if (own.score === rival.score) return t`It’s a draw`;
  return own.score > rival.score ? t`You win!` : t`${{ name: rival.name }} wins`;
}
