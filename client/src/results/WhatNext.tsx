import { useEffect } from "react";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { act, useGameAction, useNewGame } from "../game/commands";
import { gamePath, goHome, goToGame, quickMatchPath } from "../game/navigation";
import { lastRoundShown } from "../game/saved";
import type { ScreenProps } from "../game/screenProps";
import { isInRoom, isSolo, isUnderWay, seatOf } from "../game/state";
import { useGame } from "../game/useGame";
import { count } from "../lib/wording";
import { optionsToReplay } from "../settings/links";
import { newGame } from "../settings/newGame";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { hasSecretBoard } from "./summary";

export function WhatNext({ game, me }: ScreenProps) {
  const rematching = useGameAction(game.id);
  const replaying = useNewGame();
  const inRoom = isInRoom(game, me);

  // A secret board cannot be replayed, so the label must not suggest that.
  const again = hasSecretBoard(game) ? "New board" : "Play again";

  function leaveRoom() {
    // Otherwise the others would wait for this player. The next page need not wait for the answer.
    if (inRoom && !isSolo(game)) act(game.id, "leave").catch(() => {});
  }

  return (
    <div className="stack">
      {game.next_game_id && <NextRound id={game.next_game_id} me={me} />}
      <div className="what-next">
        {inRoom && game.quick_match && (
          <Link
            href={quickMatchPath(game.mode)}
            className="button primary large"
            onClick={leaveRoom}
          >
            <Icon name="bolt" />
            New match
          </Link>
        )}
        {inRoom && (
          <Button
            look={game.quick_match ? undefined : "primary large"}
            disabled={rematching.isPending}
            onClick={() => rematching.mutate("rematch", { onSuccess: goToGame })}
          >
            {!game.quick_match && <Icon name="play" />}
            {game.quick_match ? "Rematch" : again}
          </Button>
        )}
        {!hasSecretBoard(game) && (
          <Button
            disabled={replaying.isPending}
            onClick={() => replaying.mutate(newGame(optionsToReplay(game), "solo"))}
          >
            <Icon name="turn" />
            Replay this board
          </Button>
        )}
        <Button
          onClick={() => {
            leaveRoom();
            goHome();
          }}
        >
          Menu
        </Button>
      </div>
      <Problem error={rematching.error ?? replaying.error} />
    </div>
  );
}

/** Shows the state of the room's next round, and opens it when it starts. */
function NextRound({ id, me }: { id: string; me: string | undefined }) {
  const { data: next } = useGame(id);
  const hasStartedWithMe = !!next && isUnderWay(next) && !!seatOf(next, me);

  useEffect(() => {
    if (hasStartedWithMe && lastRoundShown.get() !== id) goToGame({ id });
  }, [hasStartedWithMe, id]);

  if (!next || next.status === "cancelled") return null;
  if (next.room.removed) return <p className="centred">The host has removed you from this room.</p>;
  // A phone that slept through a round catches up with the room.
  if (next.next_game_id && lastRoundShown.get() !== id)
    return <NextRound id={next.next_game_id} me={me} />;
  return (
    <p className="centred" aria-live="polite">
      {next.status === "open" ? (
        <>
          <strong>{readiness(next)}</strong>
          {next.room.awaited.includes(me ?? "") && ". You are taken in when it starts."}
        </>
      ) : (
        <Link href={gamePath(next)}>Go to round {next.room.round}</Link>
      )}
    </p>
  );
}

function readiness({ players, room: { round } }: GameView): string {
  if (players.length === 0) return `The host is setting up round ${round}`;
  return `${count(players.length, "player")} ready for round ${round}`;
}
