import { Plural, Trans } from "@lingui/react/macro";
import type { CSSProperties } from "react";
import type { SolutionWord } from "../../api/types";
import { Board } from "../../board/Board";
import { pointCount } from "../../lib/wording";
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
  const { min_length: letters } = settings;
  const total = words.length;
  const byLength = new Map<number, SolutionWord[]>();
  for (const answer of words) {
    byLength.set(answer.word.length, [...(byLength.get(answer.word.length) ?? []), answer]);
  }
  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          {settings.paths === "straight" ? (
            <Trans>
              Link tiles that touch, diagonals too, in a straight line, to spell words of{" "}
              <Plural value={letters} one="# letter" other="# letters" /> or more.
            </Trans>
          ) : (
            <Trans>
              Link tiles that touch, diagonals too, to spell words of{" "}
              <Plural value={letters} one="# letter" other="# letters" /> or more.
            </Trans>
          )}{" "}
          <Trans>Use a tile once in a word.</Trans>{" "}
          <Plural
            value={total}
            one="This board has # common word."
            other="This board has # common words."
          />
        </p>
        <Board tiles={board} />
        <div className="paper-blanks">
          {BLANKS.map((blank) => (
            <span key={blank} />
          ))}
        </div>
      </Paper>
      <Paper title={title} sheet={sheet} part="answers">
        <p>
          <Trans>These are the common words. Rarer ones count too.</Trans>
        </p>
        <div className="paper-answers" style={{ "--count": total } as CSSProperties}>
          {[...byLength]
            .sort(([a], [b]) => b - a)
            .map(([length, group]) => (
              <div key={length}>
                <h3>
                  <Plural value={length} one="# letter" other="# letters" />,{" "}
                  {pointCount(group[0]?.points ?? 0)}
                </h3>
                <p>{group.map(({ word }) => word).join(", ")}</p>
              </div>
            ))}
        </div>
      </Paper>
    </>
  );
}
