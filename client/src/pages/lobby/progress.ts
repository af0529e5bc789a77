import type { GameSummary } from "../../api/types";
import { headcount } from "../../game/state";
import { count } from "../../lib/wording";
import { headline } from "../../results/summary";

/** How far a game has got, in a few words. */
export function progress(game: GameSummary, me: string | undefined): string {
  const { players, settings } = game;
  switch (game.status) {
    case "open":
      return `${headcount(game)} of ${count(settings.max_players, "seat")}`;
    case "starting":
      return "Starting";
    case "active":
      return `${players.length} playing`;
    case "finished":
      return headline(game, me);
    case "cancelled":
      return "Cancelled";
  }
}
