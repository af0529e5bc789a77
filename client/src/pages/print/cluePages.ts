/** Shares clues out over pages, by a safe guess at their lines. The sizes are those of paper.css. */

const LETTERS_A_LINE = 36;
/** The blank to write the word on, and the gap below it. */
const LINES_AFTER_CLUE = 1.45;
/** In two columns. */
const LINES = { underGrid: 24, underSmallGrid: 33, onPage: 78 };

type CluePages<Clue> = { underGrid: Clue[]; isCrowded: boolean; pages: Clue[][] };

/** All under the grid, or else all on pages of their own. */
export function cluePages<Clue extends { text: string }>(clues: Clue[]): CluePages<Clue> {
  const total = linesOf(clues);
  if (total <= LINES.underSmallGrid) {
    return { underGrid: clues, isCrowded: total > LINES.underGrid, pages: [] };
  }
  const pages: Clue[][] = [];
  for (const clue of clues) {
    const page = pages.at(-1);
    if (page && linesOf([...page, clue]) <= LINES.onPage) page.push(clue);
    else pages.push([clue]);
  }
  return { underGrid: [], isCrowded: false, pages };
}

/** A clue is never split, so the columns may differ by the longest one. */
function linesOf(clues: { text: string }[]): number {
  const lines = clues.map(({ text }) =>
    // A short clue has its blank beside it.
    text.length < LETTERS_A_LINE / 2
      ? LINES_AFTER_CLUE
      : Math.ceil(text.length / LETTERS_A_LINE) + LINES_AFTER_CLUE,
  );
  return lines.reduce((sum, each) => sum + each, Math.max(0, ...lines));
}
