import { type Store, savedStore, useStore } from "../../lib/store";
import { type ListDraft, NO_LIST } from "../../settings/lists/listDraft";
import { NEW_LIST } from "../../settings/lists/paths";
import { draftOf, type SavedList } from "../../settings/lists/savedLists";

const stores = new Map<string, Store<ListDraft | null>>();

/** One for each list, so that two tabs with a list each do not write over one another. */
function changesTo(id: string) {
  const store =
    stores.get(id) ?? savedStore<ListDraft | null>(`unsaved-list.${id}`, null, "browser");
  stores.set(id, store);
  return store;
}

/** A list with its unsaved changes, which outlast the tab. Setting null forgets them. */
export function useUnsavedList(saved: SavedList | undefined) {
  const changes = changesTo(saved?.id ?? NEW_LIST);
  return [useStore(changes) ?? (saved ? draftOf(saved) : NO_LIST), changes.set] as const;
}
