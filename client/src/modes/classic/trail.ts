/** Which tiles may follow which. This only guides the input; the server judges the word. */
import type { Settings } from "../../api/types";
import { BLOCKED, type Cell, type Path, stepOf, type Tiles, tileAt } from "../../board/geometry";

export type TrailRules = { tiles: Tiles; paths: Settings["paths"] };
export type Obstacle = "blocked" | "used" | "apart" | "bent";

/** Limits the search on each keystroke. A board of one repeated letter has too many trails. */
const MAX_SEARCH_STEPS = 20_000;

/** Why `cell` cannot come next, or null if it can. */
export function obstacleTo({ tiles, paths }: TrailRules, path: Path, cell: Cell): Obstacle | null {
  if (tileAt(tiles, cell) === BLOCKED) return "blocked";
  const [last, before] = [path.at(-1), path.at(-2)];
  if (!last) return null;
  const [down, across] = [cell[0] - last[0], cell[1] - last[1]];
  if (Math.abs(down) > 1 || Math.abs(across) > 1) return "apart";
  if (stepOf(path, cell) >= 0) return "used";
  const turns = before && (last[0] - before[0] !== down || last[1] - before[1] !== across);
  return paths === "straight" && turns ? "bent" : null;
}

/**
 * A trail that spells `letters`, or null. If no exact one exists, it may end half-way through a
 * tile, so that Q lights Qu.
 */
export function findTrail(rules: TrailRules, letters: string): Path | null {
  const cells = rules.tiles.flatMap((row, r) => row.map((_, c): Cell => [r, c]));
  let stepsLeft = MAX_SEARCH_STEPS;
  let unfinished: Path | null = null;

  function extend(path: Path, rest: string): Path | null {
    if (rest === "") return path;
    if (stepsLeft-- <= 0) return null;
    for (const cell of cells) {
      const tile = tileAt(rules.tiles, cell);
      if (tile[0] !== rest[0] || obstacleTo(rules, path, cell)) continue;
      if (rest.startsWith(tile)) {
        const found = extend([...path, cell], rest.slice(tile.length));
        if (found) return found;
      } else if (tile.startsWith(rest)) {
        unfinished ??= [...path, cell];
      }
    }
    return null;
  }

  return extend([], letters) ?? unfinished;
}
