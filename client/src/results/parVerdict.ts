import { NAME_LIST } from "../game/state";
import { count } from "../lib/wording";

export const PAR_BOTS = ["Sprout", "Scout", "Sage"];

/** Names the bots that a score beat, and how far off the next one was. */
export function parVerdict(par: number[], score: number): string {
  const beaten = PAR_BOTS.slice(0, par.filter((points) => score > points).length);
  const [next, name] = [par[beaten.length], PAR_BOTS[beaten.length]];
  if (next === undefined) return `Beat ${NAME_LIST.format(beaten)}!`;
  const gap =
    next === score ? `Level with ${name}.` : `${count(next - score, "point")} short of ${name}.`;
  return beaten.length > 0 ? `Beat ${NAME_LIST.format(beaten)}. ${gap}` : gap;
}
