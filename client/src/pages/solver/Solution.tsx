import { useState } from "react";
import type { Schema } from "../../api/types";
import { Board } from "../../board/Board";
import { boardText } from "../../board/geometry";
import { useNewGame } from "../../game/commands";
import { count } from "../../lib/wording";
import { bestFirst } from "../../results/summary";
import { type ShownWord, WordGroup } from "../../results/WordLists";
import { WordViewer } from "../../results/WordViewer";
import { newGame } from "../../settings/newGame";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { Tabs } from "../../ui/Tabs";
import { Caveats } from "./Caveats";
import { isPlayable } from "./sides";

const COMMON = { name: "Common", grades: ["common"] };
const TABS = [
  COMMON,
  { name: "Less common", grades: ["known"] },
  { name: "Obscure", grades: ["obscure"] },
  { name: "All", grades: ["common", "known", "obscure"] },
];
const FIRST_WORDS = 40;
/** The solver's default. A round on a bigger board would otherwise refuse its shortest words. */
const SHORTEST_WORD = 3;

type Props = { solution: Schema<"Solved">; onEdit: () => void };

export function Solution({ solution: { board, words, points }, onEdit }: Props) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const [tab, setTab] = useState(COMMON);
  const playing = useNewGame();
  const options = { board: boardText(board), min_length: String(SHORTEST_WORD) };
  const listed = bestFirst(
    words.filter(({ grade = "", rude }) => !rude && tab.grades.includes(grade)),
  );
  const lengths = [...new Set(listed.map(({ word }) => word.length))].sort((a, b) => b - a);
  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">Solver</p>
          <h1>{count(words.length, "word")}</h1>
          <p className="soft">worth {count(points, "point")}</p>
          <Caveats board={board} words={words} />
        </div>
        <div className="what-next">
          {isPlayable(board) && (
            <Button
              look="pine"
              disabled={playing.isPending}
              onClick={() => playing.mutate(newGame(options, "solo"))}
            >
              <Icon name="play" />
              Play this board
            </Button>
          )}
          <Button onClick={onEdit}>Change the board</Button>
          <Problem error={playing.error} />
        </div>
      </section>
      <div className="results-review">
        <WordViewer shown={shown}>
          <Board tiles={board} trail={shown && { path: shown.path, look: "numbered" }} />
        </WordViewer>
        <section className="card stack results-lists results-words">
          <Tabs label="Grade" tabs={TABS} current={tab} onChange={setTab}>
            <div>
              {lengths.map((length) => (
                <WordGroup
                  key={`${tab.name} ${length}`}
                  label={count(length, "letter")}
                  words={listed.filter(({ word }) => word.length === length)}
                  limit={FIRST_WORDS}
                  startsOpen
                  shown={shown}
                  onShow={onShow}
                />
              ))}
              {lengths.length === 0 && <p className="soft centred">None on this board.</p>}
            </div>
          </Tabs>
        </section>
      </div>
    </div>
  );
}
