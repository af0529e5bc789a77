import type { CSSProperties, ReactNode } from "react";
import type { ModeName, Schema, SolutionWord } from "../../api/types";
import { Board } from "../../board/Board";
import { measureWidth } from "../../lib/measureWidth";
import { count } from "../../lib/wording";
import type { Capsule } from "../../modes/search/Capsules";
import { Grid } from "../../modes/search/Grid";
import "./paper.css";

type Props = {
  mode: ModeName;
  title: string;
  sheet: Schema<"Sheet">;
  /** The host's own words, which are printed as they were written. */
  listed: Schema<"ListedWord">[];
};

/** A puzzle on one page, and its answers on a second. */
export function Papers(props: Props) {
  return props.mode === "search" ? <SearchPapers {...props} /> : <ClassicPapers {...props} />;
}

type PaperProps = Pick<Props, "title" | "sheet"> & { answers?: boolean; children: ReactNode };

function Paper({ title, sheet, answers, children }: PaperProps) {
  return (
    <section className="paper" aria-label={answers ? "Answers" : "Puzzle"}>
      <div className="paper-page" ref={measureWidth}>
        <header>
          <h2>{answers ? `${title}: answers` : title}</h2>
          {!answers && <span className="paper-name">Name</span>}
        </header>
        {children}
        <footer>Wordtrail{sheet.seed && ` · seed ${sheet.seed}`}</footer>
      </div>
    </section>
  );
}

function SearchPapers({ title, sheet, listed }: Props) {
  const { board, words, settings } = sheet;
  const written = words.map(({ word }) => listed.find((it) => it.word === word)?.entry ?? word);
  const lengths = words.map(({ word }) => word.length).sort((a, b) => a - b);
  const capsules = words.map(({ path }): Capsule => ({ path, look: "planted" }));
  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          Find {count(words.length, "word")}. They run straight, in any direction, with no gaps.
        </p>
        <Grid tiles={board} capsules={[]} />
        <Checklist items={settings.show_words ? written : lengths.map((n) => count(n, "letter"))} />
      </Paper>
      <Paper title={title} sheet={sheet} answers>
        <Grid tiles={board} capsules={capsules} />
        <Checklist items={written} />
      </Paper>
    </>
  );
}

function Checklist({ items }: { items: string[] }) {
  const longest = Math.max(...items.map((item) => item.length));
  return (
    <ul
      className="paper-list"
      style={{ "--longest": longest, "--count": items.length } as CSSProperties}
    >
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lengths repeat, and never move
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

const BLANKS = Array.from({ length: 40 }, (_, index) => index);

function ClassicPapers({ title, sheet }: Props) {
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
      <Paper title={title} sheet={sheet} answers>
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
