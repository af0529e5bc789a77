import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { assignmentPath, goHome, quickMatchPath } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import {
  isInRoom,
  isMatch,
  isOver,
  isRoomRound,
  isStaying,
  onlyHosts,
  seatOf,
} from "../game/state";
import { giveUpSeat } from "../room/commands";
import { NextRoundButton, SetUpButton } from "../room/NextRoundButton";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LatestRoundButton, NextRound } from "./NextRound";
import { openResultsPage } from "./pages";
import { hasSecretBoard } from "./summary";

type Props = ScreenProps & {
  /** The room's current round, as far as it is known. */
  current: GameView;
  /** Opened from a list of past rounds. */
  isPast: boolean;
  /** Takes the place of Play again. */
  mainAction: ReactNode;
  mayShare: boolean;
};

export function WhatNext({ game, current, isPast, me, mainAction, mayShare }: Props) {
  const { member, closed, removed } = current.room;
  const mayGoOn = (member || isInRoom(game, me)) && !closed && !removed && !game.assignment_id;
  const hasRival = current.room.people.some(({ id }) => id !== me && isStaying(current, id));

  function leave() {
    // A seat that the player has taken in a later round stays theirs, and Home leads back to it.
    const keepsSeat = !isOver(current) && seatOf(current, me);
    const isAwaited = (isRoomRound(game) || isMatch(game)) && isInRoom(current, me) && !keepsSeat;
    // The next page need not wait for the answer.
    if (isAwaited && !isPast) giveUpSeat(current, me).catch(() => {});
    // A seat in a rematch that has not begun is only a request. Leaving the match withdraws it.
    if (keepsSeat && isMatch(game) && current.status === "open")
      giveUpSeat(game, me).catch(() => {});
  }

  return (
    <div className="stack">
      {isRoomRound(game) && closed && (
        <p className="centred">
          <Trans>This room has closed.</Trans>
        </p>
      )}
      {mayGoOn && !isPast && isMatch(game) && !hasRival && (
        <p className="centred">
          <Trans>Your rival has left.</Trans>
        </p>
      )}
      {current.id !== game.id && <NextRound game={game} next={current} me={me} />}
      <div className="what-next">
        {isMatch(game) && isInRoom(game, me) && (
          <Link
            href={quickMatchPath(game.settings)}
            className="button primary large"
            onClick={leave}
          >
            <Icon name="bolt" />
            <Trans>New match</Trans>
          </Link>
        )}
        {game.assignment_id && (
          <Link href={assignmentPath(game.assignment_id)} className="button primary large">
            <Trans>Back to the assignment</Trans>
          </Link>
        )}
        {mainAction ??
          (mayGoOn && (hasRival || !isMatch(game)) && (
            <Again game={game} current={current} me={me} />
          ))}
        {isPast && game.next_game_id && isRoomRound(game) && <LatestRoundButton gameId={game.id} />}
        <div className="what-else">
          <Button onClick={() => openResultsPage("review")}>
            <Icon name="list" />
            <Trans comment="The page with a finished round’s words">Review</Trans>
          </Button>
          {mayShare && (
            <Button onClick={() => openResultsPage("share")}>
              <Icon name="share" />
              <Trans>Share</Trans>
            </Button>
          )}
          <Button
            onClick={() => {
              leave();
              goHome();
            }}
          >
            <Icon name="home" />
            <Trans>Home</Trans>
          </Button>
        </div>
      </div>
    </div>
  );
}

function Again({ game, current, me }: ScreenProps & { current: GameView }) {
  if (onlyHosts(current, me)) return <SetUpButton gameId={game.id} look="primary large" />;
  if (isMatch(game)) {
    return (
      <NextRoundButton gameId={game.id} look="pine large" sit>
        <Trans>Rematch</Trans>
      </NextRoundButton>
    );
  }
  return (
    <NextRoundButton gameId={game.id} look="primary large" sit>
      <Icon name="play" />
      {/* A secret board cannot be replayed, so the label must not suggest that. */}
      {hasSecretBoard(game) ? t`New board` : t`Play again`}
    </NextRoundButton>
  );
}
