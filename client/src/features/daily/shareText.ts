import type { GameView } from "../../api/types";
import { seatOf } from "../../game/state";
import { count } from "../../lib/wording";
import { tallyWords } from "../../results/summary";

const SQUARES = 5;

/** A daily result to share. It gives away no letters and no word lengths. */
export function shareText(game: GameView, me: string | undefined, streak: number): string {
  const { commonFound, commonTotal } = tallyWords(game, me);
  const share = commonTotal ? commonFound / commonTotal : 0;
  const lit = Math.ceil(share * SQUARES);
  return [
    `Wordtrail ${game.daily}`,
    count(seatOf(game, me)?.score ?? 0, "point"),
    `${"🟩".repeat(lit)}${"⬜".repeat(SQUARES - lit)} ${Math.round(100 * share)}%`,
    ...(streak > 1 ? [`🔥 ${streak} days`] : []),
  ].join(" · ");
}
