import type { Tiles } from "../../board/geometry";

/** The sides that a round's board may have. The solver takes smaller and bigger ones too. */
export const SIDES = [3, 4, 5, 6];

export function isPlayable(tiles: Tiles): boolean {
  return SIDES.includes(tiles.length) && tiles.every((row) => SIDES.includes(row.length));
}
