import type { GameView } from "../../api/types";
import { seatOf } from "../../game/state";
import { count } from "../../lib/wording";
import { percent, tallyFor } from "../../results/tallies";

const SQUARES = 5;

/** A daily result to share. It gives away no letters and no word lengths. */
export function shareText(game: GameView, me: string | undefined, streak: number): string {
  const tally = tallyFor(game, me);
  const share = tally ? percent(tally) : 0;
  const lit = Math.ceil((share * SQUARES) / 100);
  return [
    `Wordtrail ${game.daily}`,
    count(seatOf(game, me)?.score ?? 0, "point"),
    `${"🟩".repeat(lit)}${"⬜".repeat(SQUARES - lit)} ${share}% of common words`,
    ...(streak > 1 ? [`🔥 ${streak} days`] : []),
  ].join(" · ");
}
