import { useCallback, useRef, useState } from "react";
import { sounds } from "../ui/sound";
import { type Draft, type Edit, EMPTY, edit } from "./draft";
import type { Field } from "./trail";

export function useDraft(
  field: Field,
  onSubmit: (word: string) => void,
): [Draft, (change: Edit) => void] {
  const [draft, setDraft] = useState(EMPTY);
  // One swipe makes several edits between two renders, and each builds on the last.
  const latest = useRef(draft);

  const apply = useCallback(
    (change: Edit) => {
      const { draft: next, submitted } = edit(field, latest.current, change);
      if (next.path.length > latest.current.path.length) sounds.tile(next.path.length - 1);
      latest.current = next;
      setDraft(next);
      if (submitted) onSubmit(submitted);
    },
    [field, onSubmit],
  );

  return [draft, apply];
}
