import { useEffect } from "react";
import { createStore, useStore } from "./store";

/** Takes the place of any page's title, to call the player back from another tab. */
export const urgentTitle = createStore<string | null>(null);

export function useTitle(title?: string) {
  const shown = useStore(urgentTitle) ?? title;
  useEffect(() => {
    document.title = shown ? `${shown} · Wordtrail` : "Wordtrail";
  }, [shown]);
}
