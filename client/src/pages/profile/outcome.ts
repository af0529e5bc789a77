import type { GameSummary } from "../../api/types";
import { standings } from "../../game/standings";
import { boardDate, ordinal } from "../../lib/wording";

/** How a finished game went for one of its players, or for a host who did not play. */
export function outcome(game: GameSummary, playerId: string): string {
  const rows = standings(game).filter(({ absent }) => !absent);
  const own = rows.find(({ id }) => id === playerId);
  if (!own) return "Hosted";
  if (own.removed) return "Removed";
  if (game.source === "daily_clear") return `Board of ${boardDate(game.daily ?? "", "medium")}`;
  if (game.source === "live") return "Played";
  const { rank } = own;
  if (rows.length === 1) return "Solo";
  if (game.winner === playerId) return "Won";
  if (rank === 1) return "Draw";
  return rows.length === 2 ? "Lost" : `${ordinal(rank)} of ${rows.length}`;
}
