import { useEffect } from "react";
import { Link } from "wouter";
import type { GameView } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { lastSeat } from "../../game/saved";
import { isMatch, isOver, isRoomRound, isUnderWay, seatOf } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useTurnAlert } from "../../game/useTurnAlert";
import { boardDate } from "../../lib/wording";
import { useMe } from "../../player/session";
import { presetOfGame } from "../../settings/presets";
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
      Back to your {placeName(game)}
    </Link>
  );
}

/** "Sprint round", "room ABCD". */
function placeName(game: GameView): string {
  if (game.source === "daily") return "daily board";
  if (game.daily) return `clear of ${boardDate(game.daily, "medium")}`;
  if (game.source === "challenge") return "challenge";
  if (game.source === "practice") return "practice round";
  if (isMatch(game)) return "match";
  const round = `${presetOfGame(game).name} round`;
  const room = isRoomRound(game) && game.room.code && `room ${game.room.code}`;
  if (!room) return round;
  return isUnderWay(game) ? `${round} in ${room}` : room;
}
