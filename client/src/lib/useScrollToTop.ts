import { useEffect } from "react";

/** For screens that replace each other at one address: each is read from its top. */
export function useScrollToTop(screen: unknown) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs when the screen changes
  useEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
}
