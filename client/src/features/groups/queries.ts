/** Every key begins with "groups", so that one change can refresh them all. */
import { useMutation, useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { Schema } from "../../api/types";
import { useMe } from "../../player/session";

export type Group = Schema<"GroupView">;
export type Member = Schema<"MemberView">;
export type Assignment = Schema<"AssignmentView">;

export const REFRESH_MS = 15_000;

/** The answer is dropped with its page, so that a later visit never starts from an old one. */
export function useGroupQuery<T>(key: unknown[], fetch: () => Promise<T>, enabled = true) {
  const me = useMe();
  return useQuery({
    queryKey: ["groups", ...key, me?.id],
    queryFn: fetch,
    enabled: enabled && !!me,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
}

export function useGroup(id: string) {
  return useGroupQuery(["group", id], () => request("GET", "/groups/{id}", { path: { id } }));
}

export function useMembers(id: string) {
  return useGroupQuery(
    ["members", id],
    async () => (await request("GET", "/groups/{id}/members", { path: { id } })).items,
  );
}

export function useAssignment(id: string | null) {
  const path = { id: id ?? "" };
  return useGroupQuery(
    ["assignment", id],
    () => request("GET", "/assignments/{id}", { path }),
    !!id,
  );
}

/** Sends a change, and waits until the page shows it. */
export function changeGroup<T>(sending: Promise<T>): Promise<T> {
  return sending.finally(() => queryClient.invalidateQueries({ queryKey: ["groups"] }));
}

export function useGroupChange<Input = void>(send: (input: Input) => Promise<unknown>) {
  return useMutation({ mutationFn: (input: Input) => changeGroup(send(input)) });
}

/** A class's leader sets assignments and hosts, but gets no points. A club's leader plays too. */
export function leadsClass({ leader, roster_count }: Group): boolean {
  return leader && roster_count > 0;
}
