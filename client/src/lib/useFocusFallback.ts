import { useEffect, useRef } from "react";

/** Props for a message that replaces a control. It takes the focus if the control had it. */
export function useFocusFallback(isShown: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const wasShown = useRef(isShown);
  useEffect(() => {
    const isFocusLost = document.activeElement?.matches("body, :disabled");
    if (isShown && !wasShown.current && isFocusLost) ref.current?.focus({ preventScroll: true });
    wasShown.current = isShown;
  }, [isShown]);
  return { ref, tabIndex: -1 };
}
