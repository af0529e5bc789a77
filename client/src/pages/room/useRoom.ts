import { useQuery } from "@tanstack/react-query";
import { isRefusal } from "../../api/errors";
import { request } from "../../api/http";
import type { RoomSummary } from "../../api/types";
import { isRoomRound } from "../../game/state";
import { currentGame } from "../../room/commands";

const REFRESH_MS = 5000;

export function useRoom(code: string) {
  return useQuery({
    queryKey: ["room page", code],
    async queryFn() {
      const totals = await request("GET", "/rooms/{code}/totals", { path: { code } });
      // Asking about a round in play counts as turning up for it, and only a quiet room can be closed.
      const last = isBetweenRounds(totals.room) ? await currentGame(code) : null;
      return { ...totals, isClosed: !!last && (last.room.closed || !isRoomRound(last)) };
    },
    refetchInterval: ({ state }) => !isRefusal(state.error, "not_found") && REFRESH_MS,
    // Its main button must not be that of an earlier visit.
    gcTime: 0,
  });
}

export function isBetweenRounds({ status }: RoomSummary): boolean {
  return status === "finished" || status === "cancelled";
}
