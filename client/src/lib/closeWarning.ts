/** The browser's "Leave site?" question, for work that only this tab holds. Phones may not ask it. */
import { useEffect } from "react";

/** Returns the function that ends the warning. */
export function warnBeforeClosing(isAtRisk: () => boolean): () => void {
  const warn = (event: Event) => isAtRisk() && event.preventDefault();
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
}

export function useCloseWarning(isAtRisk: boolean) {
  useEffect(() => warnBeforeClosing(() => isAtRisk), [isAtRisk]);
}
