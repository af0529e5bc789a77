/**
 * A search word is marked by its two ends. A wrong word costs the turn, so taps need confirming.
 */
import { t } from "@lingui/core/macro";
import { type Cell, type Path, sameCell, spell, type Tiles } from "../../board/geometry";
import { type Draft, OUT_OF_LINE, type Tracer } from "../../entry/draft";
import { lineBetween } from "./lines";

export function lineTracer(
  tiles: Tiles,
  alphabet: string,
  waiting: boolean,
  tracedOnly = false,
): Tracer {
  function marked(path: Path, hold: Draft["hold"], note: string | null): Draft {
    return { text: spell(tiles, path), path, hold, note };
  }

  function press({ path }: Draft, cell: Cell): Draft {
    const hold = { cell, again: sameCell(cell, path.at(-1)), dragged: false };
    const line = lineBetween(path[0] ?? cell, cell);
    if (!line) return marked([cell], hold, OUT_OF_LINE);
    if (line.length === 1) return marked(line, hold, t`Now tap the word’s last letter`);
    return marked(line, hold, waiting ? null : t`Tap that letter again, or Submit`);
  }

  function slide(draft: Draft, cell: Cell): Draft {
    const { hold } = draft;
    if (!hold || sameCell(cell, hold.dragged ? draft.path.at(-1) : hold.cell)) return draft;
    return marked(lineBetween(hold.cell, cell) ?? [hold.cell], { ...hold, dragged: true }, null);
  }

  // Typing lights nothing: that would do the searching for the player.
  return { alphabet, pathFor: () => [], press, slide, waiting, tracedOnly };
}
