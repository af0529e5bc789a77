import { t } from "@lingui/core/macro";
import type { GameSummary } from "../../api/types";
import { standings } from "../../game/standings";
import { boardDate, ordinal } from "../../lib/wording";

type Outcome = { text: string; isWin?: boolean };

/** How a finished game went for one of its players, or for a host who did not play. */
export function outcome(game: GameSummary, playerId: string): Outcome {
  const rows = standings(game).filter(({ absent }) => !absent);
  const own = rows.find(({ id }) => id === playerId);
  if (!own) return { text: t({ message: "Hosted", context: "outcome" }) };
  if (own.removed) return { text: t({ message: "Removed", context: "outcome" }) };
  if (game.source === "daily_clear") {
    return { text: t`Board of ${{ date: boardDate(game.daily ?? "", "medium") }}` };
  }
  if (game.source === "live") return { text: t({ message: "Played", context: "outcome" }) };
  if (rows.length === 1) return { text: t({ message: "Solo", context: "outcome" }) };
  if (game.winner === playerId)
    return { text: t({ message: "Won", context: "outcome" }), isWin: true };
  if (own.rank === 1) return { text: t({ message: "Draw", context: "outcome" }) };
  if (rows.length === 2) return { text: t({ message: "Lost", context: "outcome" }) };
  return { text: t`${{ place: ordinal(own.rank) }} of ${{ players: rows.length }}` };
}
