import type { Tiles } from "../board/geometry";

/** With gaps between the tiles, so that one of two letters stays whole. */
export function boardText(tiles: Tiles): string {
  return tiles.map((row) => row.join(" ")).join(" / ");
}
