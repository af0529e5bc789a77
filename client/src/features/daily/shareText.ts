import { plural, t } from "@lingui/core/macro";
import type { GameView, Schema } from "../../api/types";
import { seatOf } from "../../game/state";
import { pointCount } from "../../lib/wording";
import { percentFound, tallyFor } from "../../results/tallies";
import { languageTags } from "../../settings/boardLanguage";

const SQUARES = 5;

type Progress = Pick<Schema<"ClearProgress">, "left" | "total">;
type Extras = { streak: number; clear: Progress | null };

/** A timed try or a clear, to share. It gives away no letters, lengths or number of words. */
export function shareText(
  game: GameView,
  me: string | undefined,
  { streak, clear }: Extras,
): string {
  const parts = [`Wordtrail ${game.daily}`, ...languageTags(game.settings)];
  if (game.clear) {
    parts.push(`${squares(shareCleared(game.clear))} ${howFar(game.clear)}`);
  } else {
    const tally = tallyFor(game, me);
    const share = tally ? percentFound(tally) : 0;
    parts.push(pointCount(seatOf(game, me)?.score ?? 0));
    parts.push(`${squares(share)} ${t`${share}% of common words`}`);
    if (clear && shareCleared(clear) > share) parts.push(howFarLater(clear));
  }
  if (streak > 1) parts.push(`🔥 ${plural(streak, { one: "# day", other: "# days" })}`);
  return parts.join(" · ");
}

function shareCleared({ left, total }: Progress): number {
  return percentFound({ found: total - left, total });
}

function howFar(clear: Progress): string {
  const share = shareCleared(clear);
  return clear.left === 0
    ? t({ message: "cleared ⭐", comment: "Every common word of a board was found" })
    : t`${share}% cleared`;
}

function howFarLater(clear: Progress): string {
  const share = shareCleared(clear);
  return clear.left === 0 ? t`then cleared ⭐` : t`then ${share}% cleared`;
}

function squares(share: number): string {
  const lit = Math.ceil((share * SQUARES) / 100);
  return "🟩".repeat(lit) + "⬜".repeat(SQUARES - lit);
}
