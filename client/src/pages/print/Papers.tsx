import type { CSSProperties } from "react";
import type { SolutionWord } from "../../api/types";
import { Board } from "../../board/Board";
import { count } from "../../lib/wording";
import { Paper, type SheetProps } from "./Paper";
import { SearchPapers } from "./SearchPapers";

/** A puzzle on one page, and its answers on another. */
export function Papers(props: SheetProps) {
  const Pages = props.sheet.settings.mode === "search" ? SearchPapers : ClassicPapers;
  return <Pages {...props} />;
}

const BLANKS = Array.from({ length: 40 }, (_, index) => index);

function ClassicPapers({ title, sheet }: SheetProps) {
  const { board, words, settings } = sheet;
  const byLength = new Map<number, SolutionWord[]>();
  for (const answer of words) {
    byLength.set(answer.word.length, [...(byLength.get(answer.word.length) ?? []), answer]);
  }
  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          Link tiles that touch, diagonals too,
          {settings.paths === "straight" && " in a straight line,"} to spell words of{" "}
          {settings.min_length} letters or more. Use a tile once in a word. This board has{" "}
          {count(words.length, "common word")}.
        </p>
        <Board tiles={board} />
        <div className="paper-blanks">
          {BLANKS.map((blank) => (
            <span key={blank} />
          ))}
        </div>
      </Paper>
      <Paper title={title} sheet={sheet} part="Answers">
        <p>These are the common words. Rarer ones count too.</p>
        <div className="paper-answers" style={{ "--count": words.length } as CSSProperties}>
          {[...byLength]
            .sort(([a], [b]) => b - a)
            .map(([length, group]) => (
              <div key={length}>
                <h3>
                  {length} letters, {count(group[0]?.points ?? 0, "point")}
                </h3>
                <p>{group.map(({ word }) => word).join(", ")}</p>
              </div>
            ))}
        </div>
      </Paper>
    </>
  );
}
