/** The lists that an account keeps. */
import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Refusal } from "../../api/errors";
import { command, request, withRetries } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { Schema } from "../../api/types";
import { hasAccount, useMe } from "../../player/session";
import { fromApi, toApi, toLines } from "./entries";
import { type ListDraft, NO_LIST } from "./listDraft";
import { checkedEntries, OWN_LETTERS } from "./reading";

export type SavedList = Schema<"SavedList">;

export const LONGEST_LIST_NAME = 80;

const keyOf = (player: string | undefined) => ["saved lists", player];

/** The one that was changed last comes first. There is no data for a guest. */
export function useSavedLists() {
  const me = useMe();
  return useQuery({
    queryKey: keyOf(hasAccount(me) ? me.id : undefined),
    queryFn: async () => (await request("GET", "/me/lists")).items,
    enabled: hasAccount(me),
  });
}

export function draftOf({ id, name, words }: SavedList): ListDraft {
  return { ...NO_LIST, entries: fromApi(words), name, savedId: id };
}

export function hasWordsOf(list: SavedList, { entries }: ListDraft): boolean {
  return toLines(fromApi(list.words)) === toLines(entries);
}

/** Saves over the list that `savedId` names, or else makes a new one. */
export function useSaveList(onSaved: (list: SavedList) => void) {
  const replace = useReplaceCached();
  return useMutation({
    async mutationFn({ entries, text, name = "", savedId: id }: ListDraft) {
      if (!name.trim()) throw new Refusal("invalid_request", t`Give the list a name.`, "name");
      const body = { name, words: toApi(await checkedEntries(entries, text, OWN_LETTERS)) };
      if (!id) return command("/me/lists", { body });
      return withRetries(() => request("PUT", "/me/lists/{id}", { path: { id }, body }));
    },
    onSuccess(list) {
      replace(list.id, [list]);
      onSaved(list);
    },
  });
}

export function useDeleteList(onDeleted: () => void) {
  const replace = useReplaceCached();
  return useMutation({
    mutationFn: (id: string) => request("DELETE", "/me/lists/{id}", { path: { id } }),
    onSuccess(_, id) {
      onDeleted();
      replace(id, []);
    },
  });
}

function useReplaceCached() {
  const queryKey = keyOf(useMe()?.id);
  return (id: string, latest: SavedList[]) => {
    queryClient.setQueryData<SavedList[]>(queryKey, (lists = []) => [
      ...latest,
      ...lists.filter((list) => list.id !== id),
    ]);
    void queryClient.invalidateQueries({ queryKey });
  };
}
