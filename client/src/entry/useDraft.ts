import { useCallback } from "react";
import { sendWord } from "../game/outbox";
import { vibrate } from "../lib/motion";
import { sounds } from "../lib/sound";
import { createStore, savedStore, useStore } from "../lib/store";
import { type Draft, type Edit, EMPTY, edit, type Tracer } from "./draft";

/** Saved, so that neither a pause nor a reload loses half a word. */
const saved = savedStore<{ gameId: string; draft: Draft } | null>("draft", null, "tab");
/** Storage is too slow to write at every tile of a drag, so it waits for the finger to lift. */
const current = createStore(saved.get());

const TICK_MS = 8;

function draftIn(gameId: string, last = current.get()): Draft {
  return last?.gameId === gameId ? last.draft : EMPTY;
}

/** The word being made, which goes to the game when it is submitted. */
export function useDraft(gameId: string, tracer: Tracer): [Draft, (change: Edit) => void] {
  const apply = useCallback(
    (change: Edit) => {
      // One swipe makes several edits between two renders, and each builds on the last.
      const before = draftIn(gameId);
      const { draft, submitted, path } = edit(tracer, before, change);
      if (draft === before) return;
      if (draft.path.length > before.path.length) {
        sounds.tile(draft.path.length - 1);
        if (draft.hold) vibrate(TICK_MS);
      }
      current.set({ gameId, draft });
      if (!draft.hold) saved.set({ gameId, draft });
      if (submitted) sendWord(gameId, submitted, path);
    },
    [gameId, tracer],
  );

  return [draftIn(gameId, useStore(current)), apply];
}
