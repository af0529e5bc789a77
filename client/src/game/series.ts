import type { GameView, Schema } from "../api/types";

export type Series = Schema<"SeriesView">;

/** In a series, rounds are counted from its first. */
export function roundName({ room, status }: GameView): string {
  const { series } = room;
  if (!series) return `Round ${room.round}`;
  return `Round ${series.played + (status === "finished" ? 0 : 1)} of ${series.rounds}`;
}

/** A player's points over the series, or else over all the room's rounds. Null in the first. */
export function runningTotal({ room }: GameView, player: string): string | null {
  const { series, round, totals } = room;
  if (!series) return round > 1 ? `${totals[player] ?? 0} in total` : null;
  const total = series.standings.find(({ id }) => id === player)?.total ?? 0;
  return series.played > 1 ? `${total} in the series` : null;
}
