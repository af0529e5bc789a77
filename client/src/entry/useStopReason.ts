import { t } from "@lingui/core/macro";
import { type Game, seatOf } from "../game/state";
import { useTimeIsUp } from "../game/time";

/** Why this viewer can enter no more words in this game, or null while they can. */
export function useStopReason(game: Game, me: string | undefined): string | null {
  const seat = seatOf(game, me);
  const inTurns = game.turn !== null;
  if (useTimeIsUp(inTurns ? null : game.deadline)) return t`Time is up!`;
  if (!seat) return t`You are watching this round`;
  if (!seat.out) return null;
  return inTurns ? t`You are out, and keep your score` : t`Done. Waiting for the others…`;
}
