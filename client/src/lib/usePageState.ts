import { useEffect, useState } from "react";
import { useSearch } from "wouter";

/** State that is kept with the page's history entry, so it outlasts Back, a reload and a detour. */
export function usePageState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);
  const search = useSearch();

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new query is a new history entry
  useEffect(() => {
    // Safari throws when this is called very often.
    try {
      history.replaceState({ ...history.state, [name]: value }, "");
    } catch {}
  }, [name, value, search]);

  return [value, setValue];
}
