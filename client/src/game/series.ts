import { t } from "@lingui/core/macro";
import type { GameView, Schema } from "../api/types";
import { figure } from "../lib/wording";

export type Series = Schema<"SeriesView">;

/** In a series, rounds are counted from its first. */
export function roundNumber({ room: { series, round }, status }: GameView): number {
  return series ? series.played + (status === "finished" ? 0 : 1) : round;
}

export function roundName(game: GameView): string {
  const { series } = game.room;
  const round = roundNumber(game);
  if (!series) return t`Round ${round}`;
  return t`Round ${round} of ${{ rounds: series.rounds }}`;
}

/** A player's points over the series, or else over all the room's rounds. Null in the first. */
export function runningTotal({ room }: GameView, player: string): string | null {
  const { series, round, totals } = room;
  if (!series) return round > 1 ? t`${{ points: figure(totals[player] ?? 0) }} in total` : null;
  const total = series.standings.find(({ id }) => id === player)?.total ?? 0;
  return series.played > 1 ? t`${{ points: figure(total) }} in the series` : null;
}
