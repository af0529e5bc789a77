import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, Redirect } from "wouter";
import type { GameView } from "../api/types";
import { gamePath } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { roundNumber } from "../game/series";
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

/** A round that never started. It has nothing to show, so it redirects to any later one. */
export function Cancelled({ game, me }: ScreenProps) {
  const current = useCurrentRound(game);
  if (current.id !== game.id) return <Redirect to={gamePath(current)} replace />;
  return isResting(game) ? <Resting game={game} me={me} /> : <Closed game={game} />;
}

export function Closed({ game }: { game: GameView }) {
  return isMatch(game) ? (
    <Notice title={t`The match is off`}>
      <Trans>Everyone left, or nobody took it up.</Trans>
    </Notice>
  ) : (
    <Notice title={t`This room has closed`}>
      <Trans>It will have no more rounds.</Trans>
    </Notice>
  );
}

function Resting({ game, me }: ScreenProps) {
  useTitle(t`This room is resting`);
  return (
    <div className="notice stack">
      <RestingSign game={game} />
      <JoinNextRound game={game} me={me} />
      {runsRoom(game, me) ? (
        <SetUpButton gameId={game.id} look="primary large" />
      ) : (
        game.room.member && (
          <NextRoundButton gameId={game.id} look="primary large" sit>
            <Trans>Play the next round</Trans>
          </NextRoundButton>
        )
      )}
      <Link href="/" className="button">
        <Trans>Home</Trans>
      </Link>
      <RoomLink game={game} />
    </div>
  );
}

export function RestingSign({ game }: { game: GameView }) {
  const round = roundNumber(game);
  return (
    <div className="stack centred empty">
      <Asleep />
      <h1>
        <Trans>This room is resting</Trans>
      </h1>
      <p className="soft">
        <Trans>Nobody started round {round}. Its code and totals are kept.</Trans>
      </p>
    </div>
  );
}
