/** Gestures for tests to play. */
import type { Cell } from "../board/geometry";
import { type Edit, EMPTY, edit, type Tracer } from "./draft";

/** "30 21" is row 3 column 0, then row 2 column 1. */
export function cells(text: string): Cell[] {
  return text.split(" ").map(([row, column]) => [Number(row), Number(column)]);
}

export function drag(text: string): Edit[] {
  const moves = cells(text).map((cell, step): Edit => ({ type: step ? "slide" : "press", cell }));
  return [...moves, { type: "release" }];
}

export const tap = (text: string) => text.split(" ").flatMap(drag);
export const type = (text: string): Edit[] => [{ type: "type", text }];

export function playEdits(tracer: Tracer, edits: Edit[]) {
  let draft = EMPTY;
  const words = [];
  for (const change of edits) {
    const outcome = edit(tracer, draft, change);
    draft = outcome.draft;
    if (outcome.submitted) words.push(outcome.submitted);
  }
  return { draft, words };
}
