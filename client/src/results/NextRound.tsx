import { useEffect } from "react";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { gamePath, goToGame } from "../game/navigation";
import { lastRoundShown } from "../game/saved";
import { isMatch, isUnderWay, onlyHosts, rivalsOf, seatOf } from "../game/state";
import { count } from "../lib/wording";
import { currentRound } from "../room/commands";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";

type Props = { next: GameView; me: string | undefined };

/** Shows the state of the room's current round, and opens it when it starts. */
export function NextRound({ next, me }: Props) {
  const { id } = next;
  const isMine = seatOf(next, me)?.left === false || onlyHosts(next, me);
  const hasStartedWithMe = isUnderWay(next) && isMine;

  useEffect(() => {
    if (hasStartedWithMe && lastRoundShown.get() !== id) goToGame({ id });
  }, [hasStartedWithMe, id]);

  if (next.room.removed) return <p className="centred">The host has removed you from this room.</p>;
  if (next.status === "cancelled") return null;
  return (
    <p className="centred" aria-live="polite">
      {next.status === "open" ? (
        <>
          <strong>{readiness(next, me)}</strong>
          {!isMatch(next) && seatAdvice(next, me)}
        </>
      ) : (
        <Link href={gamePath(next)}>Go to round {next.room.round}</Link>
      )}
    </p>
  );
}

function readiness(next: GameView, me: string | undefined): string {
  const { players, room } = next;
  if (isMatch(next)) {
    if (seatOf(next, me)) return "You have asked for a rematch";
    return `${rivalsOf(next, me) || "Your rival"} asked for a rematch`;
  }
  if (players.length === 0) return `The host is setting up round ${room.round}`;
  return `${count(players.length, "player")} ready for round ${room.round}`;
}

function seatAdvice(next: GameView, me: string | undefined): string | null {
  if (next.room.awaited.includes(me ?? "")) return ". You are taken in when it starts.";
  const needsSeat = next.room.member && !seatOf(next, me) && !onlyHosts(next, me);
  return needsSeat ? ". Press Play again for a seat." : null;
}

/** Asks only when pressed, since asking about a round counts as turning up for it. */
export function LatestRoundButton({ gameId }: { gameId: string }) {
  const go = () => currentRound(gameId).then(goToGame, ({ message }) => toast.set(message));
  return <Button onClick={go}>Latest round</Button>;
}
