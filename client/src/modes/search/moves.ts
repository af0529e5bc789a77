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
  const found = move.words?.[0];
  if (found)
    return `${name} found ${inCase(found.entry ?? found.word, game.settings.lower_case)} (+${found.points})`;
  const aWord = game.settings.exact ? "on the list" : "a word";
  switch (move.type) {
    case "word_missed":
      return `${name} missed: not ${move.verdict === "not_a_word" ? aWord : "on the board"}`;
    case "turn_lost":
      return `${name} ran out of time`;
    case "passed":
      return `${name} ${move.player === me ? "are" : "is"} out`;
    default:
      return null;
  }
}
