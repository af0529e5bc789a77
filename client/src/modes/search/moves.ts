import { t } from "@lingui/core/macro";
import { inCase } from "../../game/letters";
import { type Game, isTurnOf, nameFor, seatOf } from "../../game/state";

/** This many turns in a row without a word are a pass. */
const DRY_TURNS = 3;

/** Whether the player's present or next turn puts them out unless it finds a word. */
export function isOnLastChance(game: Game, me: string | undefined): boolean {
  const seat = seatOf(game, me);
  if (!seat || seat.out || game.settings.race || game.players.length === 1) return false;
  // The server counts a turn in `dry_turns` as soon as it begins.
  return seat.dry_turns + Number(!isTurnOf(game, me)) >= DRY_TURNS;
}

/** What ended the last turn, in words. */
export function lastMove(game: Game, me: string | undefined): string | null {
  const { move } = game;
  // Only the start of the next turn may have followed. Otherwise the move is out of date.
  if (!move || game.seq - move.seq > 1) return null;
  const name = nameFor(game, move.player, me);
  const mine = move.player === me;
  const found = move.words?.[0];
  if (found) {
    const word = inCase(found.entry ?? found.word, game.settings.lower_case);
    const { points } = found;
    return mine ? t`You found ${word} (+${points})` : t`${name} found ${word} (+${points})`;
  }
  switch (move.type) {
    case "word_missed":
      if (move.verdict !== "not_a_word") {
        return mine ? t`You missed: not on the board` : t`${name} missed: not on the board`;
      }
      if (game.settings.exact) {
        return mine ? t`You missed: not on the list` : t`${name} missed: not on the list`;
      }
      return mine ? t`You missed: not a word` : t`${name} missed: not a word`;
    case "turn_lost":
      return mine ? t`You ran out of time` : t`${name} ran out of time`;
    case "passed":
      return mine ? t`You are out` : t`${name} is out`;
    default:
      return null;
  }
}
