import { useQuery } from "@tanstack/react-query";
import { command, request } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { useMe } from "../../player/session";
import { inLanguage } from "../../settings/boardLanguage";

export const DAILY_PATH = "/daily";
export const CALENDAR_HASH = "#calendar";
export const DAILY_REFRESH_MS = 60_000;

export function dailyPath(language: string): string {
  return inLanguage(DAILY_PATH, language);
}

/** How today's board stands for this player. */
export function useDaily(language: string, wanted = true) {
  const me = useMe();
  return useQuery({
    queryKey: ["daily", me?.id, language],
    queryFn: () => request("GET", "/daily", { query: { language } }),
    enabled: wanted && me !== undefined,
    // Sooner just before midnight, so that the new board shows on time.
    refetchInterval: ({ state }) =>
      Math.min(DAILY_REFRESH_MS, (state.data?.ms_left ?? Infinity) + 1000),
  });
}

/** Starts the player's try at today's board, or goes back to it. */
export function useDailyGame(language: string) {
  return useSoloGame(() => command("/daily", { body: { language } }));
}
