import { t } from "@lingui/core/macro";
import type { Schema } from "../../api/types";
import { figure, ordinal } from "../../lib/wording";

export type Row = Schema<"LiveRow">;

/** "12th of 2,000". */
export function placeAmong(rank: number, players: number): string {
  return t({
    message: `${{ place: ordinal(rank) }} of ${{ players: figure(players) }}`,
    comment: "As in “3rd of 12”",
  });
}

/** Those around the viewer who are not in the top rows already. Ranks may tie, so rows are compared. */
export function belowTop(top: Row[], around: Row[]): Row[] {
  const keyOf = ({ player, score, me }: Row) => `${player} ${score} ${me}`;
  const own = top.findIndex(({ me }) => me);
  if (own >= 0) return around.slice(around.findIndex(({ me }) => me) + top.length - own);
  const shown = top.slice(-2).map(keyOf);
  return around.filter((row) => !shown.includes(keyOf(row)));
}

/** The others in these rows. A pupil has no id here, and is left out. */
export function rivalsAmong(rows: Row[]) {
  return rows.flatMap(({ player: id, name, bot, me }) => (id && !me ? [{ id, name, bot }] : []));
}
