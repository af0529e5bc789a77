import type { CSSProperties } from "react";
import type { SolutionWord } from "../../api/types";
import { inCase, plainWord } from "../../game/letters";
import { count } from "../../lib/wording";
import type { Capsule } from "../../modes/search/Capsules";
import { Grid } from "../../modes/search/Grid";
import { fromLines, spellingOf } from "../../settings/lists/entries";
import { DIRECTIONS } from "../../settings/search/directions";
import { cluePages } from "./cluePages";
import { Paper, type SheetProps } from "./Paper";

type Clue = { number: number; text: string };

export function SearchPapers({ title, sheet, list }: SheetProps) {
  const { board, settings } = sheet;
  const { lower_case, directions, show_words } = settings;
  const hasClues = settings.clues && sheet.words.some(({ clue }) => clue);
  // In the order of their words, clues would give away first letters.
  const words = hasClues ? [...sheet.words].sort(byClue) : sheet.words;
  // A grid that drops accents and gaps still lists its words as they were written.
  const asWritten = new Map(
    settings.exact
      ? []
      : fromLines(list).map((it) => [plainWord(spellingOf(it)), it.entry.toLowerCase()]),
  );
  const written = words.map(({ word, entry }) =>
    inCase(asWritten.get(word) ?? entry ?? word, lower_case),
  );
  const lengths = words.map(({ path }) => path.length).sort((a, b) => a - b);
  const capsules = words.map(({ path }): Capsule => ({ path, look: "planted" }));
  const clues = words.map(({ clue }, index): Clue => {
    const word = written[index] ?? "";
    return { number: index + 1, text: clue ? `${clue} (${lengthsIn(word)})` : word };
  });
  const { underGrid, isCrowded, pages } = cluePages(hasClues ? clues : []);

  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          Find {hasClues ? "the word for each clue" : count(words.length, "word")}. Words run
          straight, {DIRECTIONS[directions].phrase}, with no gaps.
        </p>
        <Grid tiles={board} capsules={[]} lowerCase={lower_case} />
        {hasClues ? (
          underGrid.length > 0 && <Clues clues={underGrid} isCrowded={isCrowded} />
        ) : (
          <Checklist
            items={show_words || settings.clues ? written : lengths.map((n) => count(n, "letter"))}
          />
        )}
      </Paper>
      {pages.map((page) => (
        <Paper key={page[0]?.number} title={title} sheet={sheet} part="Clues">
          <Clues clues={page} />
        </Paper>
      ))}
      <Paper title={title} sheet={sheet} part="Answers">
        <Grid tiles={board} capsules={capsules} lowerCase={lower_case} />
        <Checklist items={hasClues ? written.map((it, n) => `${n + 1}. ${it}`) : written} />
      </Paper>
    </>
  );
}

function byClue(a: SolutionWord, b: SolutionWord): number {
  // One locale for all, so that a sheet is numbered alike wherever it is opened.
  return (a.clue ?? a.word).localeCompare(b.clue ?? b.word, "en");
}

/** "2, 4" for "la rana", as in a crossword. */
function lengthsIn(phrase: string): string {
  const letters = (entry: string) => spellingOf({ entry }).match(/\p{L}/gu)?.length;
  return phrase
    .split(" ")
    .flatMap((part) => letters(part) ?? [])
    .join(", ");
}

function Clues({ clues, isCrowded }: { clues: Clue[]; isCrowded?: boolean }) {
  return (
    <ol className="paper-clues" start={clues[0]?.number} data-crowded={isCrowded || undefined}>
      {clues.map(({ number, text }) => (
        <li key={number}>
          <span data-number={number}>
            <bdi>{text}</bdi>
          </span>
        </li>
      ))}
    </ol>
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
