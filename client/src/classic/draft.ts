/** The word being made. Typing, dragging and tapping all edit this one value. */
import { type Cell, type Path, sameCell, stepOf } from "../board/geometry";
import type { Gesture } from "../board/useDrag";
import { isLetters, plainWord } from "../game/letters";
import { type Field, findTrail, type Obstacle, obstacleTo, spell } from "./trail";

export type Draft = {
  text: string;
  path: Path;
  /** The press that is still down: `again` if it landed on the end of the trail. */
  hold: { cell: Cell; again: boolean; dragged: boolean } | null;
  /** Why the last tap did not extend the trail. */
  obstacle: Obstacle | null;
};

export type Edit = Gesture | { type: "type"; text: string } | { type: "submit" };
export type Outcome = { draft: Draft; submitted?: string };

export const EMPTY: Draft = { text: "", path: [], hold: null, obstacle: null };

export function canSubmit({ text }: Draft): boolean {
  return isLetters(plainWord(text));
}

export function edit(field: Field, draft: Draft, change: Edit): Outcome {
  switch (change.type) {
    case "type": {
      const path = findTrail(field, plainWord(change.text)) ?? [];
      return { draft: { ...EMPTY, text: change.text, path } };
    }
    case "press":
      return { draft: press(field, draft, change.cell) };
    case "slide":
      return { draft: slide(field, draft, change.cell) };
    case "release":
      return release(draft);
    case "submit":
      return submit(draft);
    case "cancel":
      return { draft: EMPTY };
  }
}

function traced(field: Field, path: Path, hold: Draft["hold"]): Draft {
  return { text: spell(field.tiles, path), path, hold, obstacle: null };
}

function press(field: Field, draft: Draft, cell: Cell): Draft {
  const hold = { cell, again: sameCell(cell, draft.path.at(-1)), dragged: false };
  const step = stepOf(draft.path, cell);
  if (step >= 0) return traced(field, draft.path.slice(0, step + 1), hold);
  const obstacle = obstacleTo(field, draft.path, cell);
  if (obstacle === "blocked") return { ...draft, hold: null, obstacle };
  if (obstacle) return { ...traced(field, [cell], hold), obstacle };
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

function release(draft: Draft): Outcome {
  if (!draft.hold) return { draft };
  if (!draft.hold.dragged && !draft.hold.again) return { draft: { ...draft, hold: null } };
  return draft.path.length > 1 ? submit(draft) : { draft: EMPTY };
}

function submit(draft: Draft): Outcome {
  return canSubmit(draft) ? { draft: EMPTY, submitted: plainWord(draft.text) } : { draft };
}
