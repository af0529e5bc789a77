import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Clock } from "../../game/Clock";
import { Counter } from "../../game/Counter";
import type { ScreenProps } from "../../game/screenProps";
import { isSolo, nameFor, seatOf } from "../../game/state";
import { useTurnAlert } from "../../game/useTurnAlert";
import { WhoseTurn } from "../../game/WhoseTurn";
import { useTitle } from "../../lib/useTitle";
import { DIRECTIONS } from "../../settings/search/directions";
import { isOnLastChance, lastMove } from "./moves";

/** Whose turn it is, how long it has left, and what became of the one before. */
export function TurnBanner({ game, me }: ScreenProps) {
  const isMyTurn = useTurnAlert(game, me);
  const seat = seatOf(game, me);
  const { race, exact, directions } = game.settings;
  const noTurns = race || (isSolo(game) && !!seat);
  const turnTitle =
    game.turn === me ? t`Your turn` : t`${{ name: nameFor(game, game.turn, me) }}’s turn`;
  useTitle(
    noTurns ? t({ message: "Playing", comment: "The page’s title during a round" }) : turnTitle,
  );

  const isRace = race && !game.assignment_id;
  const ways = DIRECTIONS[directions].hint;
  let heading: ReactNode = <WhoseTurn game={game} />;
  if (noTurns)
    heading = isRace
      ? t({ message: "Race!", comment: "Everybody searches at once" })
      : t`Word search`;
  else if (isMyTurn) heading = isOnLastChance(game, me) ? t`Your last chance` : t`Your turn`;

  return (
    <div className="turn-banner" data-my-turn={isMyTurn || undefined}>
      {/* Without turns the feedback line already announces each verdict. */}
      <div aria-live={noTurns ? "off" : "polite"} aria-atomic="true">
        <h1>{heading}</h1>
        <p>
          {isRace && !exact ? t`Most points wins` : ((race ? null : lastMove(game, me)) ?? ways)}
        </p>
      </div>
      {noTurns && seat && <Counter label={t`Score`} value={seat.score} />}
      {game.deadline !== null && <Clock deadline={game.deadline} seconds={game.settings.seconds} />}
    </div>
  );
}
