import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ComponentType, useEffect } from "react";
import { Link } from "wouter";
import type { ModeName } from "../../api/types";
import { dailyPath } from "../../features/daily/today";
import { NotForPupils } from "../../features/groups/lazy";
import { lastMode, lastRoundShown, lastSeat } from "../../game/saved";
import type { ScreenProps } from "../../game/screenProps";
import { isOver, isUnderWay, seatOf } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useWakeLock } from "../../lib/useWakeLock";
import { ClassicGame } from "../../modes/classic/ClassicGame";
import { isPupil, useMe } from "../../player/session";
import { Loading, Notice, RefusedPage } from "../../ui/Notice";
import { pageOnDemand } from "../../ui/onDemand";

const SCREENS: Record<ModeName, ComponentType<ScreenProps>> = {
  classic: ClassicGame,
  search: pageOnDemand(async () => (await import("../../modes/search/SearchGame")).SearchGame),
};

const LiveGame = pageOnDemand(async () => (await import("./LiveGame")).LiveGame);

/** Every stage of a game has this one address. The server's state decides the screen. */
export function GamePage({ id }: { id: string }) {
  const me = useMe();
  const { data: game, error } = useGame(id);
  const seated = !!game && !!seatOf(game, me?.id);
  const underWay = !!game && isUnderWay(game);
  // Home always links to Live, so a Live game does not replace its link back to a room.
  const isResumable = !!game && !isOver(game) && game.source !== "live";
  const mode = game?.mode;
  useWakeLock(underWay && !game.paused);

  useEffect(() => {
    if (mode) lastMode.set(mode);
    if (seated && isResumable) lastSeat.set(id);
    if (underWay) lastRoundShown.set(id);
  }, [id, mode, seated, isResumable, underWay]);

  if (!game && error) return <RefusedPage error={error} missing={t`No game here`} />;
  if (!game || me === undefined) return <Loading />;
  if (isPupil(me) && !game.group_id && !seated) return <NotForPupils />;
  if (game.room.removed) {
    return (
      <Notice title={t`You are out of this room`}>
        <Trans>The host has removed you.</Trans>
      </Notice>
    );
  }
  if (game.veiled) {
    return (
      <Notice title={t`No peeking`}>
        <Trans>
          This game is on today’s daily board.{" "}
          <Link href={dailyPath(game.settings.language)}>Play it yourself</Link>, and then you can
          look.
        </Trans>
      </Notice>
    );
  }
  const Screen = game.source === "live" ? LiveGame : SCREENS[game.mode];
  return <Screen game={game} me={me?.id} />;
}
