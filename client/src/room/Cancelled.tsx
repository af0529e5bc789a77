import { Link, Redirect } from "wouter";
import type { GameView } from "../api/types";
import { gamePath } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { isMatch, isRoomRound, runsRoom } from "../game/state";
import { useTitle } from "../lib/useTitle";
import { Asleep, Notice } from "../ui/Notice";
import { JoinNextRound } from "./JoinNextRound";
import { NextRoundButton, SetUpButton } from "./NextRoundButton";
import { RoomLink } from "./RoomLink";
import { useCurrentRound } from "./useCurrentRound";

/** Nobody started the round in time, but its room lives on. */
export function isResting(game: GameView): boolean {
  return game.status === "cancelled" && isRoomRound(game) && !game.room.closed;
}

/** A round that never started. It has nothing to show, so it gives way to any later one. */
export function Cancelled({ game, me }: ScreenProps) {
  const current = useCurrentRound(game);
  if (current.id !== game.id) return <Redirect to={gamePath(current)} replace />;
  return isResting(game) ? <Resting game={game} me={me} /> : <Closed game={game} />;
}

export function Closed({ game }: { game: GameView }) {
  return isMatch(game) ? (
    <Notice title="The match is off">Everyone left, or nobody took it up.</Notice>
  ) : (
    <Notice title="This room has closed">It will have no more rounds.</Notice>
  );
}

function Resting({ game, me }: ScreenProps) {
  useTitle("This room is resting");
  return (
    <div className="notice stack">
      <RestingSign game={game} />
      <JoinNextRound game={game} me={me} />
      {runsRoom(game, me) ? (
        <SetUpButton gameId={game.id} look="primary large" />
      ) : (
        game.room.member && (
          <NextRoundButton gameId={game.id} look="primary large" sit>
            Play the next round
          </NextRoundButton>
        )
      )}
      <Link href="/" className="button">
        Menu
      </Link>
      <RoomLink game={game} />
    </div>
  );
}

export function RestingSign({ game }: { game: GameView }) {
  return (
    <div className="stack centred empty">
      <Asleep />
      <h1>This room is resting</h1>
      <p className="soft">Nobody started round {game.room.round}. Its code and totals are kept.</p>
    </div>
  );
}
