/** Places on a grid. Distances are in tiles, so nothing here knows about pixels. */
import { t } from "@lingui/core/macro";

/** [row, column], from 0. */
export type Cell = readonly [number, number];
export type Path = readonly Cell[];
export type Tiles = readonly (readonly string[])[];
export type Point = { x: number; y: number };

export const BLOCKED = "#";

/**
 * A drag selects a tile only this near its centre, so that a diagonal drag does not select the two
 * tiles that it passes between.
 */
const HIT_RADIUS = 0.42;
const SAMPLES_PER_TILE = 10;

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a !== undefined && b !== undefined && a[0] === b[0] && a[1] === b[1];
}

export function stepOf(path: Path, cell: Cell): number {
  return path.findIndex((step) => sameCell(step, cell));
}

export function tileAt(tiles: Tiles, [row, column]: Cell): string {
  return tiles[row]?.[column] ?? BLOCKED;
}

export function cellUnder({ x, y }: Point): Cell {
  return [Math.floor(y), Math.floor(x)];
}

export function centreOf([row, column]: Cell): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

/** The cells crossed between two pointer events, in order, so that a fast swipe skips none. */
export function cellsAlong(from: Point, to: Point): Cell[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const samples = Math.max(1, Math.ceil(Math.hypot(dx, dy) * SAMPLES_PER_TILE));
  const cells: Cell[] = [];
  for (let sample = 1; sample <= samples; sample++) {
    const point = { x: from.x + (dx * sample) / samples, y: from.y + (dy * sample) / samples };
    const cell = cellUnder(point);
    const centre = centreOf(cell);
    const isHit = Math.hypot(point.x - centre.x, point.y - centre.y) <= HIT_RADIUS;
    if (isHit && !sameCell(cell, cells.at(-1))) cells.push(cell);
  }
  return cells;
}

/** The board's cells as they lie on screen after some quarter turns clockwise. */
export function layOut(tiles: Tiles, quarterTurns: number): Cell[][] {
  let layout = tiles.map((row, r) => row.map((_, c): Cell => [r, c]));
  for (let turn = 0; turn < quarterTurns % 4; turn++) {
    const upsideDown = [...layout].reverse();
    layout = (layout[0] ?? []).map((_, c) => upsideDown.map((row) => row[c] as Cell));
  }
  return layout;
}

export function spell(tiles: Tiles, path: Path): string {
  return path.map((cell) => tileAt(tiles, cell)).join("");
}

/** A board as it is typed, with gaps between the tiles so that one of two letters stays whole. */
export function boardText(tiles: Tiles): string {
  return tiles.map((row) => row.join(" ")).join(" / ");
}

/** "row 1, column 2", as a screen reader says it. */
export function placeName([row, column]: Cell): string {
  return t`row ${{ row: row + 1 }}, column ${{ column: column + 1 }}`;
}
