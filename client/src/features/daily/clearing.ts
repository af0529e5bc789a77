/** Clearing a day's board, and keeping its answers back until the player is done with that. */
import { useMutation, useQuery } from "@tanstack/react-query";
import { command, request } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { GameView } from "../../api/types";
import { act } from "../../game/commands";
import { goToGame } from "../../game/navigation";
import { isOver, seatOf } from "../../game/state";
import { storeGame } from "../../game/useGame";
import { ensurePlayer, useMe } from "../../player/session";

/** The days of a month, such as 2026-12, that the player has played or begun to clear. */
export function useCalendar(language: string, month: string | undefined) {
  const me = useMe();
  return useQuery({
    queryKey: ["daily", me?.id, language, month],
    queryFn: () => request("GET", "/daily/calendar", { query: { language, month } }),
    enabled: !!me && !!month,
  });
}

async function openClear(language: string, day: string): Promise<GameView> {
  await ensurePlayer();
  return storeGame(await command("/daily/clear", { body: { language, day } }));
}

/** Starts clearing a day's board, or goes back to it. */
export function useClearing(language: string) {
  return useMutation({
    mutationFn: (day: string) => openClear(language, day),
    onSuccess: goToGame,
  });
}

/** Gives the clear up on the server, so that the choice holds on every device. */
export function useGivingUp(language: string) {
  return useMutation({
    async mutationFn(day: string) {
      const game = await openClear(language, day);
      if (!isOver(game)) await act(game.id, "pass");
      await queryClient.invalidateQueries({ queryKey: ["daily"] });
    },
  });
}

/**
 * The day of the daily board that this game's words would give away, if the viewer may still clear
 * it, or else null. While the viewer's calendar loads, this assumes that they may.
 */
export function useDayToClear(game: GameView): string | null {
  const me = useMe();
  const isOwn = !!seatOf(game, me?.id);
  const isForLearning = game.source === "daily_clear" || game.source === "practice";
  const day = isOwn && isForLearning ? null : game.spoils_daily;
  const { data: calendar } = useCalendar(game.settings.language, day?.slice(0, 7));
  if (!day || me === null) return null;
  if (!calendar) return day;
  const own = calendar.items.find(({ date }) => date === day);
  const hasBegun = own || (isOwn && game.source === "daily");
  return hasBegun && !own?.clear?.finished ? day : null;
}
