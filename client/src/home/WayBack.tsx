import { Link } from "wouter";
import { gamePath } from "../game/commands";
import { isUnderWay, seatOf } from "../game/state";
import { useGame } from "../game/useGame";
import { useMe } from "../player/session";

/** Shown while the player still has a seat in a game that is not over. */
export function WayBack({ gameId }: { gameId: string }) {
  const { data: game } = useGame(gameId);
  const me = useMe();
  const seat = game && seatOf(game, me?.id);
  if (!seat || seat.left || !(isUnderWay(game) || game.status === "open")) return null;
  return (
    <Link href={gamePath(game)} className="button way-back">
      Back to your {isUnderWay(game) ? "round" : "room"}
    </Link>
  );
}
