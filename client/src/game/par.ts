import { plural, t } from "@lingui/core/macro";
import { listOf } from "../lib/wording";

/** The names that the server gives its bots, in every language. */
export const PAR_BOTS = ["Sprout", "Scout", "Sage"];

/** A score must pass a bot's to beat it. */
export function botsBeaten(par: number[], score: number): number {
  return par.filter((points) => score > points).length;
}

/** Names the bots that a score beat, and how far off the next one was. */
export function parVerdict(par: number[], score: number): string {
  const beaten = PAR_BOTS.slice(0, botsBeaten(par, score));
  const [next, name] = [par[beaten.length], PAR_BOTS[beaten.length]];
  const bots = listOf(beaten);
  if (next === undefined || name === undefined)
    return t({ message: `Beat ${bots}!`, comment: "Past tense: the score beat these bots" });
  const points = next - score;
  const gap =
    points === 0
      ? t`Level with ${name}.`
      : t`${plural(points, { one: "# point", other: "# points" })} short of ${name}.`;
  if (beaten.length === 0) return gap;
  const feat = t({ message: `Beat ${bots}.`, comment: "Past tense: the score beat these bots" });
  return `${feat} ${gap}`;
}
