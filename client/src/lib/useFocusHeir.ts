import { useEffect, useRef } from "react";

/** Props for a message that takes the place of a control, and so inherits the focus from it. */
export function useFocusHeir(hasTakenOver: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const hadTakenOver = useRef(hasTakenOver);
  useEffect(() => {
    const isDropped = document.activeElement?.matches("body, :disabled");
    if (hasTakenOver && !hadTakenOver.current && isDropped)
      ref.current?.focus({ preventScroll: true });
    hadTakenOver.current = hasTakenOver;
  }, [hasTakenOver]);
  return { ref, tabIndex: -1 };
}
