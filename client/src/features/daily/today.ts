import { useQuery } from "@tanstack/react-query";
import { command, request } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { useMe } from "../../player/session";

export const DAILY_PATH = "/daily";
export const DAILY_REFRESH_MS = 60_000;

/** How today's board stands for this player. */
export function useDaily(wanted = true) {
  const me = useMe();
  return useQuery({
    queryKey: ["daily", me?.id],
    queryFn: () => request("GET", "/daily"),
    enabled: wanted && me !== undefined,
    refetchInterval: DAILY_REFRESH_MS,
  });
}

/** Starts the player's try at today's board, or goes back to it. */
export function useDailyGame() {
  return useSoloGame(() => command("/daily"));
}
