import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { isRoomRound } from "../game/state";
import { groupTabPath } from "./groupPaths";
import { roomPath } from "./paths";

export function RoomLink({ game }: { game: GameView }) {
  const { code, closed } = game.room;
  if (!code || closed || !isRoomRound(game)) return null;
  return (
    <p className="centred">
      <Link href={roomPath(code)}>
        <Trans>All rounds and totals</Trans>
      </Link>
      {game.group_id && (
        <>
          {" · "}
          <Link href={groupTabPath(game.group_id, "table")}>
            <Trans>The group</Trans>
          </Link>
        </>
      )}
    </p>
  );
}
