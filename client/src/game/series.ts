import { t } from "@lingui/core/macro";
import type { GameView, Schema } from "../api/types";
import { figure } from "../lib/wording";

export type Series = Schema<"SeriesView">;

/** In a series, rounds are counted from its first. */
export function roundName({ room, status }: GameView): string {
  const { series } = room;
  if (!series) return t`Round ${{ round: room.round }}`;
  const round = series.played + (status === "finished" ? 0 : 1);
  return t`Round ${round} of ${{ rounds: series.rounds }}`;
}

/** A player's points over the series, or else over all the room's rounds. Null in the first. */
export function runningTotal({ room }: GameView, player: string): string | null {
  const { series, round, totals } = room;
  if (!series) return round > 1 ? t`${{ points: figure(totals[player] ?? 0) }} in total` : null;
  const total = series.standings.find(({ id }) => id === player)?.total ?? 0;
  return series.played > 1 ? t`${{ points: figure(total) }} in the series` : null;
}
