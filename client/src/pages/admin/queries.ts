/** What the operator's page reads. Each key begins with its route, as those of `usePages` do. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { isRefusal } from "../../api/errors";
import { request } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { Schema } from "../../api/types";

export const REFRESH_MS = 30_000;

const ROLE_KEY = "operator-role";

export function useIsOperator(playerId: string) {
  return useQuery({
    queryKey: [ROLE_KEY, playerId],
    queryFn: async () => (await request("GET", "/me")).operator,
  });
}

/** The role can be taken away at any time, and the next refusal reveals that. */
export function checkRoleAfter(error: Error) {
  if (isRefusal(error, "not_operator"))
    void queryClient.invalidateQueries({ queryKey: [ROLE_KEY] });
}

queryClient.getQueryCache().subscribe((event) => {
  if (event.type === "updated" && event.action.type === "error") checkRoleAfter(event.action.error);
});

export function useOverview() {
  return useQuery({
    queryKey: ["/admin/overview"],
    queryFn: () => request("GET", "/admin/overview"),
    staleTime: 5000,
    refetchInterval: REFRESH_MS,
  });
}

export function usePlayerDetails(id: string) {
  return useQuery({
    queryKey: ["/admin/players/{id}", id],
    queryFn: () => request("GET", "/admin/players/{id}", { path: { id } }),
  });
}

/** `ruling` is added by this page, once the operator has ruled. */
export type RefusedWord = Schema<"RefusedWord"> & { ruling?: string };

const WORDS = "/admin/words";

export const wordsQuery = (language: string) =>
  queryOptions({
    queryKey: [WORDS, language],
    queryFn: async (): Promise<RefusedWord[]> =>
      (await request("GET", "/admin/words", { query: { language } })).items,
    // Its rows must not move while the operator works down them.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

/** Reads again whatever an action may have changed. */
export function refreshAfterAction(): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [route] }) => String(route).startsWith("/admin") && route !== WORDS,
  });
}

/** The word keeps its row, or the next one would slide under a finger that taps twice. */
export function showRuling(language: string, word: string, ruling: string) {
  queryClient.setQueryData(wordsQuery(language).queryKey, (rows) =>
    rows?.map((row) => (row.word === word ? { ...row, ruling } : row)),
  );
}
