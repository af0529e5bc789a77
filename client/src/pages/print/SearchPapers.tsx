import type { CSSProperties } from "react";
import type { SolutionWord } from "../../api/types";
import { inCase, plainWord } from "../../game/letters";
import { count } from "../../lib/wording";
import type { Capsule } from "../../modes/search/Capsules";
import { Grid } from "../../modes/search/Grid";
import { fromLines, spellingOf } from "../../settings/lists/entries";
import { DIRECTIONS } from "../../settings/search/directions";
import { Paper, type SheetProps } from "./Paper";

/** In characters. Clues that take more room than this get a page of their own. */
const ROOM_UNDER_GRID = 1900;
/** A clue's number, its blank and the rest of its last line, in characters. */
const ROOM_AROUND_CLUE = 45;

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
  const room = words.reduce((sum, { clue = "" }) => sum + clue.length + ROOM_AROUND_CLUE, 0);
  const cluesFit = room <= ROOM_UNDER_GRID;

  const clues = (
    <ol
      className="paper-clues"
      style={{ "--room": room } as CSSProperties}
      data-crowded={room > ROOM_UNDER_GRID / 2 || undefined}
    >
      {words.map(({ word, clue, path }, index) => (
        <li key={word}>
          <span>
            <bdi>{clue ?? written[index]}</bdi> {clue && `(${path.length})`}
          </span>
        </li>
      ))}
    </ol>
  );

  return (
    <>
      <Paper title={title} sheet={sheet}>
        <p>
          Find {hasClues ? "the word for each clue" : count(words.length, "word")}. Words run
          straight, {DIRECTIONS[directions].phrase}, with no gaps.
        </p>
        <Grid tiles={board} capsules={[]} lowerCase={lower_case} />
        {hasClues ? (
          cluesFit && clues
        ) : (
          <Checklist
            items={show_words || settings.clues ? written : lengths.map((n) => count(n, "letter"))}
          />
        )}
      </Paper>
      {hasClues && !cluesFit && (
        <Paper title={title} sheet={sheet} part="Clues">
          {clues}
        </Paper>
      )}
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
