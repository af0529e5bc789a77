import type { GameSummary, GameView, PlayerRow } from "../api/types";

/** A whole game, or a summary from a list. */
export type ScoredGame = GameSummary &
  Partial<Pick<GameView, "goal">> & { room?: Pick<GameView["room"], "people"> };

type Standing = PlayerRow & { rank: number };

/** Best first. The server's ranks once there are any, and until then by the scores so far. */
export function standings({ players, results }: GameSummary): Standing[] {
  const ranks = new Map(results?.map(({ player, rank }) => [player, rank]));
  const rankSoFar = (row: PlayerRow) => 1 + players.filter((other) => isAhead(other, row)).length;
  return players
    .map((row) => ({ ...row, rank: ranks.get(row.id) ?? rankSoFar(row) }))
    .sort((a, b) => a.rank - b.rank || b.score - a.score);
}

function isAhead(a: PlayerRow, b: PlayerRow): boolean {
  if (a.score !== b.score) return a.score > b.score;
  return (a.race_ms ?? Infinity) < (b.race_ms ?? Infinity);
}
