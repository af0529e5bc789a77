import type { GameSummary, PlayerRow } from "../api/types";

type Standing = PlayerRow & { seat: number; rank: number };

/** Best first. The server's ranks once there are any, and until then by the scores so far. */
export function standings({ players, results }: GameSummary): Standing[] {
  const ranks = new Map(results?.map(({ player, rank }) => [player, rank]));
  return players
    .map((row, seat) => {
      const rank = ranks.get(row.id) ?? 1 + players.filter(({ score }) => score > row.score).length;
      return { ...row, seat, rank };
    })
    .sort((a, b) => a.rank - b.rank || b.score - a.score);
}
