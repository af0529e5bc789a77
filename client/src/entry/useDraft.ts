import { useCallback } from "react";
import { sendWord } from "../game/outbox";
import { vibrate } from "../lib/motion";
import { pace, reserveFrame } from "../lib/pacing";
import { sounds } from "../lib/sound";
import { createStore, savedStore, useStore } from "../lib/store";
import { type Draft, type Edit, EMPTY, edit, type Tracer } from "./draft";

/** Saved, so that neither a pause nor a reload loses half a word. */
const saved = savedStore<{ gameId: string; draft: Draft } | null>("draft", null, "tab");
/** Storage is too slow to write at every tile of a drag, so it waits for the finger to lift. */
let current = saved.get();
/** The drafts that the board and the text field show. In a drag they update in separate frames. */
const onBoard = createStore(current);
const inField = createStore(current);
const drawBoard = () => onBoard.set(current);
const drawField = () => inField.set(current);

const TICK_MS = 8;

function draftIn(gameId: string, last = current): Draft {
  return last?.gameId === gameId ? last.draft : EMPTY;
}

/** The word being made, which goes to the game when it is submitted. */
export function useDraft(gameId: string, tracer: Tracer): [Draft, (change: Edit) => void] {
  return [draftIn(gameId, useStore(onBoard)), useEdit(gameId, tracer)];
}

/** Calls `show` with the word being made, now and at each change. Returns a function to stop. */
export function followDraft(gameId: string, show: (draft: Draft) => void): () => void {
  const update = () => show(draftIn(gameId, onBoard.get()));
  update();
  return onBoard.subscribe(update);
}

/** Edits the word being made, without rendering the caller. */
export function useEdit(gameId: string, tracer: Tracer): (change: Edit) => void {
  return useCallback(
    (change: Edit) => {
      // One swipe makes several edits between two renders, and each builds on the last.
      const before = draftIn(gameId);
      const { draft, submitted, path } = edit(tracer, before, change);
      if (draft === before) return;
      if (draft.path.length > before.path.length) {
        sounds.tile(draft.path.length - 1);
        if (draft.hold) vibrate(TICK_MS);
      }
      current = { gameId, draft };
      if (!draft.hold) saved.set(current);
      if (submitted) sendWord(gameId, submitted, path);
      draw(!!(draft.hold ?? before.hold) && change.type !== "type", !!submitted);
    },
    [gameId, tracer],
  );
}

/** The word for the text field, which may be a moment behind the board. */
export function useFieldDraft(gameId: string): Draft {
  return draftIn(gameId, useStore(inField));
}

function draw(isByFinger: boolean, wasSent: boolean) {
  if (!isByFinger) {
    drawBoard();
    drawField();
    return;
  }
  reserveFrame();
  // Sending a word has used up this frame.
  if (wasSent) pace(drawBoard);
  else drawBoard();
  pace(drawField);
}
