import { plural, t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { Settings, SolutionWord } from "../../api/types";
import { inCase, plainWord } from "../../game/letters";
import type { Capsule } from "../../modes/search/Capsules";
import { Grid } from "../../modes/search/Grid";
import { fromLines, spellingOf } from "../../settings/lists/entries";
import { cluePages } from "./cluePages";
import { Paper, type SheetProps } from "./Paper";

type Clue = { number: number; text: string };

const HOW_WORDS_RUN: Record<Settings["directions"], string> = {
  easy: t`Words run straight, across and down, with no gaps.`,
  forward: t`Words run straight, across, down and diagonally, with no gaps.`,
  all: t`Words run straight, in any direction, with no gaps.`,
};

export function SearchPapers({ title, sheet, list }: SheetProps) {
  const { board, settings } = sheet;
  const { lower_case, directions, show_words } = settings;
  const hasClues = settings.clues && sheet.words.some(({ clue }) => clue);
  // In the order of their words, clues would give away first letters.
  const words = hasClues ? [...sheet.words].sort(byClue(settings.language)) : sheet.words;
  // A grid that drops accents and gaps still lists its words as they were written.
  const asWritten = new Map(
    settings.exact
      ? []
      : fromLines(list).map((it) => [
          plainWord(spellingOf(it), sheet.alphabet),
          it.entry.toLowerCase(),
        ]),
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
  const total = words.length;

  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          {hasClues
            ? t`Find the word for each clue.`
            : plural(total, { one: "Find # word.", other: "Find # words." })}{" "}
          {HOW_WORDS_RUN[directions]}
        </p>
        <Grid tiles={board} capsules={[]} lowerCase={lower_case} />
        {hasClues ? (
          underGrid.length > 0 && <Clues clues={underGrid} isCrowded={isCrowded} />
        ) : (
          <Checklist
            items={
              show_words || settings.clues
                ? written
                : lengths.map((length) => plural(length, { one: "# letter", other: "# letters" }))
            }
          />
        )}
      </Paper>
      {pages.map((page) => (
        <Paper key={page[0]?.number} title={title} sheet={sheet} part="clues">
          <Clues clues={page} />
        </Paper>
      ))}
      <Paper title={title} sheet={sheet} part="answers">
        <Grid tiles={board} capsules={capsules} lowerCase={lower_case} />
        <Checklist items={hasClues ? written.map((it, n) => `${n + 1}. ${it}`) : written} />
      </Paper>
    </>
  );
}

/** By the sheet's language and not the reader's, so that its clues are numbered alike for all. */
function byClue(language: string) {
  return (a: SolutionWord, b: SolutionWord) =>
    (a.clue ?? a.word).localeCompare(b.clue ?? b.word, language);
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
