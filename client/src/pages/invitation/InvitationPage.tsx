import { useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { isRefusal } from "../../api/errors";
import type { GameView } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { isRoomRound } from "../../game/state";
import { currentGame, enterRoom } from "../../room/commands";
import { Loading, Notice, RefusedPage } from "../../ui/Notice";

/** Takes a seat in the room's game if there is one to be had, or watches until the next round. */
async function accept(code: string): Promise<GameView> {
  const game = await currentGame(code);
  if (!isRoomRound(game) || game.room.closed) return game;
  try {
    return await enterRoom(code);
  } catch (error) {
    if (isRefusal(error, "not_open")) return game;
    throw error;
  }
}

export function InvitationPage({ code }: { code: string }) {
  const { data: game, error } = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => accept(code),
    gcTime: 0,
  });
  if (error && isRefusal(error, "locked", "removed"))
    return <Notice title="You cannot join">{error.message}</Notice>;
  if (error) return <RefusedPage error={error} missing="No room here" />;
  return game ? <Redirect to={gamePath(game)} replace /> : <Loading />;
}
