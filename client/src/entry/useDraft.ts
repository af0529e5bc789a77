import { useCallback, useRef, useState } from "react";
import { sendWord } from "../game/outbox";
import { sounds } from "../ui/sound";
import { type Draft, type Edit, EMPTY, edit, type Tracer } from "./draft";

/** The word being made, which goes to the game when it is submitted. */
export function useDraft(gameId: string, tracer: Tracer): [Draft, (change: Edit) => void] {
  const [draft, setDraft] = useState(EMPTY);
  // One swipe makes several edits between two renders, and each builds on the last.
  const latest = useRef(draft);

  const apply = useCallback(
    (change: Edit) => {
      const { draft: next, submitted } = edit(tracer, latest.current, change);
      if (next.path.length > latest.current.path.length) sounds.tile(next.path.length - 1);
      latest.current = next;
      setDraft(next);
      if (submitted) sendWord(gameId, submitted);
    },
    [gameId, tracer],
  );

  return [draft, apply];
}
