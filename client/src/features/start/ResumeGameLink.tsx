import { useEffect } from "react";
import { Link } from "wouter";
import { gamePath } from "../../game/navigation";
import { lastSeat } from "../../game/saved";
import { isOver, isUnderWay, seatOf } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useTurnAlert } from "../../game/useTurnAlert";
import { useMe } from "../../player/session";
import "./start.css";

/** Shown while the player still has a seat in a game that is not over. */
export function ResumeGameLink({ gameId }: { gameId: string }) {
  const { data: game, error } = useGame(gameId);
  const me = useMe();
  const isMyTurn = useTurnAlert(game, me?.id);
  const gone = game ? isOver(game) : !!error;

  useEffect(() => {
    if (gone) lastSeat.set(null);
  }, [gone]);

  const seat = game && seatOf(game, me?.id);
  if (gone || !seat || seat.left) return null;
  return (
    <Link href={gamePath(game)} className={`button ${isMyTurn ? "primary" : "resume-game"}`}>
      {isMyTurn && "Your turn! "}
      Back to your {isUnderWay(game) ? "round" : "room"}
    </Link>
  );
}
