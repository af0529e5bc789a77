/** A classic word is traced a tile at a time. */
import { t } from "@lingui/core/macro";
import { type Cell, type Path, sameCell, spell, stepOf } from "../../board/geometry";
import { type Draft, OUT_OF_LINE, type Tracer } from "../../entry/draft";
import { findTrail, type Obstacle, obstacleTo, type TrailRules } from "./trail";

const OBSTACLES: Record<Obstacle, string> = {
  apart: t`Tiles must touch, so a new word starts here`,
  bent: OUT_OF_LINE,
  blocked: t`That tile is blocked`,
  used: t`A tile can be used only once in a word`,
};

export function trailTracer(rules: TrailRules, alphabet: string): Tracer {
  return {
    alphabet,
    pathFor: (letters) => findTrail(rules, letters) ?? [],
    press: (draft, cell) => press(rules, draft, cell),
    slide: (draft, cell) => slide(rules, draft, cell),
  };
}

function traced(rules: TrailRules, path: Path, hold: Draft["hold"]): Draft {
  return { text: spell(rules.tiles, path), path, hold, note: null };
}

function press(rules: TrailRules, draft: Draft, cell: Cell): Draft {
  const hold = { cell, again: sameCell(cell, draft.path.at(-1)), dragged: false };
  const step = stepOf(draft.path, cell);
  if (step >= 0) return traced(rules, draft.path.slice(0, step + 1), hold);
  const obstacle = obstacleTo(rules, draft.path, cell);
  if (obstacle === "blocked") return { ...draft, hold: null, note: OBSTACLES.blocked };
  if (obstacle) return { ...traced(rules, [cell], hold), note: OBSTACLES[obstacle] };
  return traced(rules, [...draft.path, cell], hold);
}

function slide(rules: TrailRules, draft: Draft, cell: Cell): Draft {
  const { hold } = draft;
  if (!hold || sameCell(cell, draft.path.at(-1))) return draft;
  // A drag starts a new word unless it begins on the trail's end, so stray taps are ignored.
  const path = hold.dragged || hold.again ? draft.path : [hold.cell];
  const dragging = { ...hold, dragged: true };
  if (sameCell(cell, path.at(-2))) return traced(rules, path.slice(0, -1), dragging);
  return obstacleTo(rules, path, cell) ? draft : traced(rules, [...path, cell], dragging);
}
