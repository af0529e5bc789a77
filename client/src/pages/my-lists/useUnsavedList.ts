import { savedStore, useStore } from "../../lib/store";
import { type ListDraft, NO_LIST } from "../../settings/lists/listDraft";
import { NEW_LIST } from "../../settings/lists/paths";
import { draftOf, type SavedList } from "../../settings/lists/savedLists";

/** By the list's id. Saved, so that neither a detour nor a reload loses an edit. */
const unsaved = savedStore<Record<string, ListDraft | undefined>>("unsaved-lists", {}, "tab");

/** A list with this tab's changes. Setting null forgets them. */
export function useUnsavedList(saved: SavedList | undefined) {
  const id = saved?.id ?? NEW_LIST;
  const draft = useStore(unsaved)[id] ?? (saved ? draftOf(saved) : NO_LIST);
  const setDraft = (next: ListDraft | null) =>
    unsaved.set({ ...unsaved.get(), [id]: next ?? undefined });
  return [draft, setDraft] as const;
}
