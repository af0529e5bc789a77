/** The word being made. Typing, dragging and tapping all edit this one value. */
import { t } from "@lingui/core/macro";
import type { Cell, Path } from "../board/geometry";
import type { Gesture } from "../board/useDrag";
import { plainWord, strayCharacter } from "../game/letters";

export type Draft = {
  text: string;
  path: Path;
  /** The press in progress. `again` is true if it landed on the path's last cell. */
  hold: { cell: Cell; again: boolean; dragged: boolean } | null;
  /** What the player should know about the last tap. */
  note: string | null;
  /** A dead key or an input method has not finished the last letter yet. */
  isComposing?: boolean;
};

export type Edit =
  Gesture | { type: "type"; text: string; isComposing?: boolean } | { type: "submit" };
type Outcome = { draft: Draft; submitted?: string; path?: Path };

/** How one game turns keys and fingers into a path. */
export type Tracer = {
  alphabet: string;
  pathFor(letters: string): Path;
  press(draft: Draft, cell: Cell): Draft;
  slide(draft: Draft, cell: Cell): Draft;
  /** A word can be made ready, but not yet submitted. */
  waiting?: boolean;
  /** Words cannot be typed. They keep their own letters, and are sent with their path. */
  tracedOnly?: boolean;
};

export type TypingRules = Pick<Tracer, "alphabet" | "tracedOnly">;

export const EMPTY: Draft = { text: "", path: [], hold: null, note: null };

export const OUT_OF_LINE = t`Words lie in a straight line, so a new one starts here`;

const NO_TYPING = t`Trace the word: drag, tap, or use the arrows and Enter`;

/** What keeps a typed word from being sent. A traced one has the board's own letters. */
export function strayIn({ text, isComposing }: Draft, { alphabet, tracedOnly }: TypingRules) {
  if (tracedOnly) return undefined;
  return strayCharacter(isComposing ? text.replace(/[\p{Sk}\p{Lm}~'"]$/u, "") : text, alphabet);
}

export function canSubmit({ text }: Draft, { alphabet, tracedOnly }: TypingRules): boolean {
  if (tracedOnly) return text !== "";
  return plainWord(text, alphabet) !== "" && strayCharacter(text, alphabet) === undefined;
}

export function edit(tracer: Tracer, draft: Draft, change: Edit): Outcome {
  switch (change.type) {
    case "type":
      if (tracer.tracedOnly) return { draft: { ...draft, note: NO_TYPING } };
      return { draft: typed(tracer, change.text, change.isComposing) };
    case "press":
      return { draft: tracer.press(draft, change.cell) };
    case "slide":
      return { draft: tracer.slide(draft, change.cell) };
    case "release":
      return release(tracer, draft);
    case "submit":
      return submit(tracer, draft);
    case "cancel":
      return { draft: EMPTY };
  }
}

function typed({ alphabet, pathFor }: Tracer, text: string, isComposing?: boolean): Draft {
  return { ...EMPTY, text, path: pathFor(plainWord(text, alphabet)), isComposing };
}

function release(tracer: Tracer, draft: Draft): Outcome {
  if (!draft.hold) return { draft };
  const lifted = { ...draft, hold: null };
  if (!draft.hold.dragged && !draft.hold.again) return { draft: lifted };
  return draft.path.length > 1 ? submit(tracer, lifted) : { draft: EMPTY };
}

function submit(tracer: Tracer, draft: Draft): Outcome {
  const { alphabet, waiting, tracedOnly } = tracer;
  if (waiting || !canSubmit(draft, tracer)) return { draft };
  if (tracedOnly) {
    // One letter has no direction, and would cost a turn.
    if (draft.path.length < 2) return { draft };
    return { draft: EMPTY, submitted: draft.text, path: draft.path };
  }
  return { draft: EMPTY, submitted: plainWord(draft.text, alphabet) };
}
