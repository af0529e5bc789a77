import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { isRefusal } from "../../api/errors";
import { request } from "../../api/http";
import type { RoomTotals } from "../../api/types";
import { currentGame } from "../../room/commands";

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

/** Why the viewer may not come in: null if they may, and undefined until that is known. */
export function useRefusedEntry({ room, players }: RoomTotals, me: string | undefined) {
  const belongs = room.owner === me || players.some(({ id, member }) => id === me && member);
  // Only the current round says whether the room is locked, or has removed the viewer.
  const { data: game, isPending } = useQuery({
    queryKey: ["room entry", room.code, me],
    queryFn: () => currentGame(room.code),
    enabled: room.kept && !belongs,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  if (belongs) return null;
  if (isPending) return undefined;
  if (game?.room.removed) return t`The host has removed you from this room.`;
  return game?.room.locked && !game.room.member ? t`The host has locked this room.` : null;
}
