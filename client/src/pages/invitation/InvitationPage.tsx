import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, Redirect } from "wouter";
import { isRefusal } from "../../api/errors";
import type { GameView } from "../../api/types";
import { GROUP_CODE_LENGTH, lastGroupCode } from "../../features/groups/groupCode";
import { gamePath } from "../../game/navigation";
import { isRoomRound } from "../../game/state";
import { isPupil, useMe } from "../../player/session";
import { currentGame, enterRoom } from "../../room/commands";
import { CARD_PATH, joinPath } from "../../room/groupPaths";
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
  const me = useMe();
  const { data: game, error } = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => accept(code),
    gcTime: 0,
  });
  if (error && isRefusal(error, "locked", "removed", "group_only"))
    return <Notice title={t`You cannot join`}>{error.message}</Notice>;
  if (isRefusal(error, "not_found") && code.length === GROUP_CODE_LENGTH)
    return <Redirect to={joinPath(code)} replace />;
  if (error && isRefusal(error, "not_found") && lastGroupCode.get() && !isPupil(me)) {
    return (
      <Notice title={t`No room here`}>
        {error.message}{" "}
        <Trans comment="It is a room's code">
          If it is your class’s, <Link href={CARD_PATH}>sign in with your card</Link>.
        </Trans>
      </Notice>
    );
  }
  if (error) return <RefusedPage error={error} missing={t`No room here`} />;
  return game ? <Redirect to={gamePath(game)} replace /> : <Loading />;
}
