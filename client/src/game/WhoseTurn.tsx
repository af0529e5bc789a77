import { Trans } from "@lingui/react/macro";
import type { GameView } from "../api/types";
import { nameFor } from "./state";
import "./standings.css";

/** On one line: a long name is cut short, and the rest is not. */
export function WhoseTurn({ game }: { game: GameView }) {
  const name = <bdi className="player-name">{nameFor(game, game.turn, undefined)}</bdi>;
  return (
    <span className="whose-turn">
      <Trans>{name}’s turn</Trans>
    </span>
  );
}
