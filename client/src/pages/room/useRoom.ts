import { useQuery } from "@tanstack/react-query";
import { isRefusal } from "../../api/errors";
import { request } from "../../api/http";
import type { RoomSummary } from "../../api/types";

const REFRESH_MS = 5000;

export function useRoom(code: string) {
  return useQuery({
    queryKey: ["room page", code],
    queryFn: () => request("GET", "/rooms/{code}/totals", { path: { code } }),
    refetchInterval: ({ state }) => !isRefusal(state.error, "not_found") && REFRESH_MS,
    // A cached answer would briefly show the main button of an earlier visit.
    gcTime: 0,
  });
}

export function isBetweenRounds({ status }: RoomSummary): boolean {
  return status === "finished" || status === "cancelled";
}
