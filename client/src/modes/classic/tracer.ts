/** A classic word is traced a tile at a time. */
import { type Cell, type Path, sameCell, spell, stepOf } from "../../board/geometry";
import { type Draft, OUT_OF_LINE, type Tracer } from "../../entry/draft";
import { type Field, findTrail, type Obstacle, obstacleTo } from "./trail";

const OBSTACLES: Record<Obstacle, string> = {
  apart: "Tiles must touch, so a new word starts here",
  bent: OUT_OF_LINE,
  blocked: "That tile is blocked",
  used: "A tile can be used only once in a word",
};

export function trailTracer(field: Field): Tracer {
  return {
    light: (letters) => findTrail(field, letters) ?? [],
    press: (draft, cell) => press(field, draft, cell),
    slide: (draft, cell) => slide(field, draft, cell),
  };
}

function traced(field: Field, path: Path, hold: Draft["hold"]): Draft {
  return { text: spell(field.tiles, path), path, hold, note: null };
}

function press(field: Field, draft: Draft, cell: Cell): Draft {
  const hold = { cell, again: sameCell(cell, draft.path.at(-1)), dragged: false };
  const step = stepOf(draft.path, cell);
  if (step >= 0) return traced(field, draft.path.slice(0, step + 1), hold);
  const obstacle = obstacleTo(field, draft.path, cell);
  if (obstacle === "blocked") return { ...draft, hold: null, note: OBSTACLES.blocked };
  if (obstacle) return { ...traced(field, [cell], hold), note: OBSTACLES[obstacle] };
  return traced(field, [...draft.path, cell], hold);
}

function slide(field: Field, draft: Draft, cell: Cell): Draft {
  const { hold } = draft;
  if (!hold || sameCell(cell, draft.path.at(-1))) return draft;
  // A drag is a new word unless it picks up the end of the trail, so a stray tap spoils nothing.
  const path = hold.dragged || hold.again ? draft.path : [hold.cell];
  const dragging = { ...hold, dragged: true };
  if (sameCell(cell, path.at(-2))) return traced(field, path.slice(0, -1), dragging);
  return obstacleTo(field, path, cell) ? draft : traced(field, [...path, cell], dragging);
}
