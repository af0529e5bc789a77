/** Straight lines on a square grid, in the eight directions. */
import { type Cell, cellUnder, centreOf, type Path, type Point } from "../../board/geometry";

/** A finger may roll this far, in letters, and still be tapping. */
const TAP_TOLERANCE = 0.6;
const EIGHTH_TURN = Math.PI / 4;

/** Every cell from one end to the other, or null if the two are not in line. */
export function lineBetween(start: Cell, end: Cell): Path | null {
  const [down, across] = [end[0] - start[0], end[1] - start[1]];
  if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return null;
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  return Array.from({ length }, (_, step) => [
    start[0] + step * Math.sign(down),
    start[1] + step * Math.sign(across),
  ]);
}

/** The end of the line that best follows a drag. It stops at the edge of the grid. */
export function snap(origin: Point, pointer: Point, size: number): Cell {
  const start = cellUnder(origin);
  if (Math.hypot(pointer.x - origin.x, pointer.y - origin.y) < TAP_TOLERANCE) return start;
  const centre = centreOf(start);
  const [dx, dy] = [pointer.x - centre.x, pointer.y - centre.y];
  const angle = Math.round(Math.atan2(dy, dx) / EIGHTH_TURN) * EIGHTH_TURN;
  const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const stepsToEdge = (from: number, way: number) =>
    way > 0 ? size - 1 - from : way < 0 ? from : size;
  const steps = Math.min(
    Math.round((dy * down + dx * across) / (down ** 2 + across ** 2)),
    stepsToEdge(start[0], down),
    stepsToEdge(start[1], across),
  );
  return [start[0] + steps * down, start[1] + steps * across];
}
