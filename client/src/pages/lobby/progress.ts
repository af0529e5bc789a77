import { plural, t } from "@lingui/core/macro";
import type { GameSummary } from "../../api/types";
import { headcount } from "../../game/state";
import { headline } from "../../results/summary";

/** How far a game has got, in a few words. */
export function progress(game: GameSummary, me: string | undefined): string {
  const players = game.players.length;
  const seats = game.settings.max_players;
  switch (game.status) {
    case "open":
      return t`${{ taken: headcount(game) }} of ${plural(seats, { one: "# seat", other: "# seats" })}`;
    case "starting":
      return t({ message: "Starting", comment: "A game's status" });
    case "active":
      return plural(players, { one: "# playing", other: "# playing" });
    case "finished":
      return headline(game, me);
    case "cancelled":
      return t({ message: "Cancelled", context: "state of a game" });
  }
}
