import { Clock } from "../../game/Clock";
import { StandingsList } from "../../game/StandingsList";
import { StillHidden } from "../../game/StillHidden";
import type { ScreenProps } from "../../game/screenProps";
import { roundName } from "../../game/series";
import { seatOf } from "../../game/state";
import { WhoseTurn } from "../../game/WhoseTurn";
import { GoalBar, TeamWords } from "../../modes/classic/Team";
import { GameBoard } from "./GameBoard";

export function Playing({ game, me }: ScreenProps) {
  // What a racer has left to find would give away what they have found.
  const showsList = game.turn || !seatOf(game, me);
  return (
    <div className="screen-stage" data-lower-case={game.settings.lower_case || undefined}>
      <GameBoard game={game} />
      <section className="screen-side">
        <div className="screen-clock">
          <h1>{game.turn ? <WhoseTurn game={game} /> : roundName(game)}</h1>
          <Clock deadline={game.deadline} seconds={game.settings.seconds} />
          <GoalBar game={game} />
        </div>
        <div className="card screen-list">
          {game.goal ? (
            <TeamWords game={game} me={undefined} />
          ) : (
            <StandingsList game={game} me={undefined} />
          )}
          {showsList && <StillHidden game={game} />}
        </div>
      </section>
    </div>
  );
}
