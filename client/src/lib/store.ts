import { useSyncExternalStore } from "react";

/** A value that lives outside React, and that components can follow. */
type Store<T> = {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
};

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/**
 * A store that outlives a reload, for this tab or for the whole browser. Where storage is blocked
 * or full it still works until the page closes.
 */
export function savedStore<T>(name: string, initial: T, scope: "tab" | "browser"): Store<T> {
  const key = `wordtrail.${name}`;
  const storage = () => (scope === "tab" ? sessionStorage : localStorage);
  const store = createStore(initial);
  try {
    store.set(JSON.parse(storage().getItem(key) ?? "null") ?? initial);
  } catch {}
  store.subscribe(() => {
    try {
      storage().setItem(key, JSON.stringify(store.get()));
    } catch {}
  });
  return store;
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
