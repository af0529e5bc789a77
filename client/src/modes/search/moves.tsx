import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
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
export function lastMove(game: Game, me: string | undefined): ReactNode {
  const { move } = game;
  // Only the start of the next turn may have followed. Otherwise the move is out of date.
  if (!move || game.seq - move.seq > 1) return null;
  const name = <bdi className="player-name">{nameFor(game, move.player, me)}</bdi>;
  const mine = move.player === me;
  const found = move.words?.[0];
  if (found) {
    const word = inCase(found.entry ?? found.word, game.settings.lower_case);
    const { points } = found;
    return mine ? (
      t`You found ${word} (+${points})`
    ) : (
      <Trans>
        {name} found {word} (+{points})
      </Trans>
    );
  }
  switch (move.type) {
    case "word_missed":
      if (move.verdict !== "not_a_word") {
        return mine ? (
          t`You missed: not on the board`
        ) : (
          <Trans>{name} missed: not on the board</Trans>
        );
      }
      if (game.settings.exact) {
        return mine ? (
          t`You missed: not on the list`
        ) : (
          <Trans>{name} missed: not on the list</Trans>
        );
      }
      return mine ? t`You missed: not a word` : <Trans>{name} missed: not a word</Trans>;
    case "turn_lost":
      return mine ? t`You ran out of time` : <Trans>{name} ran out of time</Trans>;
    case "passed":
      return mine ? t`You are out` : <Trans>{name} is out</Trans>;
    default:
      return null;
  }
}
