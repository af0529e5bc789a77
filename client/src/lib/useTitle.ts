import { useEffect } from "react";
import { createStore, useStore } from "./store";

/** Overrides the page's title, to alert a player who is in another tab. */
export const urgentTitle = createStore<string | null>(null);

export function useTitle(title?: string) {
  const shown = useStore(urgentTitle) ?? title;
  useEffect(() => {
    document.title = shown ? `${shown} · Wordtrail` : "Wordtrail";
  }, [shown]);
}
