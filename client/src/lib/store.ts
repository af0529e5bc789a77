import { useSyncExternalStore } from "react";

/** A value that lives outside React, and that components can follow. */
export type Store<T> = {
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

const PREFIX = "wordtrail.";
/** What is saved about the device, and not about whoever uses it. */
const ABOUT_THE_DEVICE = [
  "theme",
  "sound",
  "preset",
  "group-code",
  "language",
  "board-language",
].map((name) => PREFIX + name);
const resets: (() => void)[] = [];

/**
 * A store that outlives a reload, for this tab or for the whole browser. Where storage is blocked
 * or full it still works until the page closes.
 */
export function savedStore<T>(name: string, initial: T, scope: "tab" | "browser"): Store<T> {
  const key = PREFIX + name;
  const storage = () => (scope === "tab" ? sessionStorage : localStorage);
  const store = createStore(initial);
  function read() {
    try {
      store.set(JSON.parse(storage().getItem(key) ?? "null") ?? initial);
    } catch {}
  }
  function set(value: T) {
    try {
      storage().setItem(key, JSON.stringify(value));
    } catch {}
    store.set(value);
  }
  read();
  // Otherwise this tab's next write would undo another tab's.
  if (scope === "browser")
    globalThis.addEventListener?.("storage", (event) => event.key === key && read());
  if (!ABOUT_THE_DEVICE.includes(key)) resets.push(() => set(initial));
  return { ...store, set };
}

/** Empties the stores that were saved for a player, even those whose script has not been loaded. */
export function forgetPlayersStores() {
  for (const reset of resets) reset();
  try {
    for (const storage of [sessionStorage, localStorage]) {
      for (const key of Object.keys(storage))
        if (key.startsWith(PREFIX) && !ABOUT_THE_DEVICE.includes(key)) storage.removeItem(key);
    }
  } catch {}
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
