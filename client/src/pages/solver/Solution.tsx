import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { Schema } from "../../api/types";
import { Board } from "../../board/Board";
import { boardText } from "../../board/geometry";
import { useNewGame } from "../../game/commands";
import { usePageState } from "../../lib/usePageState";
import { wordCount } from "../../lib/wording";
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
import "../../results/outcome.css";

const COMMON = { name: t({ message: "Common", context: "words" }), grades: ["common"] };
const TABS = [
  COMMON,
  { name: t({ message: "Less common", context: "words" }), grades: ["known"] },
  { name: t({ message: "Obscure", context: "words" }), grades: ["obscure"] },
  { name: t({ message: "All", context: "words" }), grades: ["common", "known", "obscure"] },
];
const FIRST_WORDS = 40;
/** The solver's default. A round on a bigger board would otherwise refuse its shortest words. */
const SHORTEST_WORD = 3;

type Props = { solution: Schema<"Solved">; language: string; onEdit: () => void };

export function Solution({ solution: { board, words, points }, language, onEdit }: Props) {
  const [shown, onShow] = useState<ShownWord | null>(null);
  const [tabIndex, setTabIndex] = usePageState("grade", 0);
  const tab = TABS[tabIndex] ?? COMMON;
  const playing = useNewGame();
  const options = { language, board: boardText(board), min_length: String(SHORTEST_WORD) };
  const listed = bestFirst(
    words.filter(({ grade = "", rude }) => !rude && tab.grades.includes(grade)),
  );
  const lengths = [...new Set(listed.map(({ word }) => word.length))].sort((a, b) => b - a);
  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">
            <Trans>Solver</Trans>
          </p>
          <h1>{wordCount(words.length)}</h1>
          <p className="soft">
            <Plural
              value={points}
              one="worth # point"
              other="worth # points"
              comment="Under the number of words on a board"
            />
          </p>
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
              <Trans>Play this board</Trans>
            </Button>
          )}
          <Button onClick={onEdit}>
            <Trans>Change the board</Trans>
          </Button>
          <Problem error={playing.error} />
        </div>
      </section>
      <div className="results-review">
        <WordViewer shown={shown} language={language}>
          <Board tiles={board} trail={shown && { path: shown.path, look: "numbered" }} />
        </WordViewer>
        <section className="card stack results-lists results-words">
          <Tabs
            label={t({ message: "Grade", context: "how common a word is" })}
            tabs={TABS}
            current={tab}
            onChange={(next) => setTabIndex(TABS.indexOf(next))}
          >
            <div>
              {lengths.map((length) => (
                <WordGroup
                  key={`${tab.grades} ${length}`}
                  label={plural(length, { one: "# letter", other: "# letters" })}
                  words={listed.filter(({ word }) => word.length === length)}
                  limit={FIRST_WORDS}
                  startsOpen
                  shown={shown}
                  onShow={onShow}
                />
              ))}
              {lengths.length === 0 && (
                <p className="soft centred">
                  <Trans>None on this board.</Trans>
                </p>
              )}
            </div>
          </Tabs>
        </section>
      </div>
    </div>
  );
}
