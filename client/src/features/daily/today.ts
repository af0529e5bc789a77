import { useQuery } from "@tanstack/react-query";
import { command, request } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { useMe } from "../../player/session";

export const DAILY_PATH = "/daily";
export const CALENDAR_PATH = `${DAILY_PATH}#calendar`;
export const DAILY_REFRESH_MS = 60_000;

/** How today's board stands for this player. */
export function useDaily(wanted = true) {
  const me = useMe();
  return useQuery({
    queryKey: ["daily", me?.id],
    queryFn: () => request("GET", "/daily"),
    enabled: wanted && me !== undefined,
    // Sooner just before midnight, so that the new board shows on time.
    refetchInterval: ({ state }) =>
      Math.min(DAILY_REFRESH_MS, (state.data?.ms_left ?? Infinity) + 1000),
  });
}

/** Starts the player's try at today's board, or goes back to it. */
export function useDailyGame() {
  return useSoloGame(() => command("/daily"));
}
