import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import type { GameView } from "../../api/types";
import { runsRoom } from "../../game/state";

/** The report is for whoever runs the room, after a race. */
export function hasReport(game: GameView, me: string | undefined): boolean {
  return game.status === "finished" && game.settings.race && runsRoom(game, me);
}

export function useReport({ id, seq }: GameView) {
  return useQuery({
    // Removing a player after the round changes it.
    queryKey: ["report", id, seq],
    queryFn: () => request("GET", "/games/{id}/report", { path: { id } }),
    placeholderData: (last) => last,
  });
}
