import { Link } from "wouter";
import type { GameView } from "../api/types";
import { isRoomRound } from "../game/state";
import { roomPath } from "./paths";

export function RoomLink({ game }: { game: GameView }) {
  const { code, closed } = game.room;
  if (!code || closed || !isRoomRound(game)) return null;
  return (
    <p className="centred">
      <Link href={roomPath(code)}>All rounds and totals</Link>
    </p>
  );
}
