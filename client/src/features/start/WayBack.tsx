import { useEffect } from "react";
import { Link } from "wouter";
import { lastSeat } from "../../game/memory";
import { gamePath } from "../../game/navigation";
import { isOver, isUnderWay, seatOf } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useTurnCall } from "../../game/useTurnCall";
import { useMe } from "../../player/session";
import "./start.css";

/** Shown while the player still has a seat in a game that is not over. */
export function WayBack({ gameId }: { gameId: string }) {
  const { data: game, error } = useGame(gameId);
  const me = useMe();
  const called = useTurnCall(game, me?.id);
  const gone = game ? isOver(game) : !!error;

  useEffect(() => {
    if (gone) lastSeat.set(null);
  }, [gone]);

  const seat = game && seatOf(game, me?.id);
  if (gone || !seat || seat.left) return null;
  return (
    <Link href={gamePath(game)} className={`button ${called ? "primary" : "way-back"}`}>
      {called && "Your turn! "}
      Back to your {isUnderWay(game) ? "round" : "room"}
    </Link>
  );
}
