import { type ComponentType, useEffect } from "react";
import type { GameView } from "../api/types";
import { Round } from "../classic/Round";
import { lastRoundShown, lastSeat } from "../game/memory";
import type { ScreenProps } from "../game/screen";
import { isOver, isUnderWay, seatOf } from "../game/state";
import { useGame } from "../game/useGame";
import { useMe } from "../player/session";
import { Results } from "../results/Results";
import { Countdown } from "../room/Countdown";
import { Room } from "../room/Room";
import { Loading, Notice } from "../ui/Notice";

const SCREENS: Record<GameView["status"], ComponentType<ScreenProps>> = {
  open: Room,
  starting: Countdown,
  active: Round,
  finished: Results,
  cancelled: Cancelled,
};

/** One address for a game's whole life. What it shows follows from the server's state alone. */
export function GamePage({ id }: { id: string }) {
  const me = useMe();
  const { data: game, error } = useGame(id);
  const seated = !!game && !!seatOf(game, me?.id);
  const underWay = !!game && isUnderWay(game);
  const live = !!game && !isOver(game);

  useEffect(() => {
    if (seated && live) lastSeat.set(id);
    if (underWay) lastRoundShown.set(id);
  }, [id, seated, live, underWay]);

  if (!game && error) return <Notice title="No game here">{error.message}</Notice>;
  if (!game || me === undefined) return <Loading />;
  const Screen = SCREENS[game.status];
  return <Screen game={game} me={me?.id} />;
}

function Cancelled() {
  return <Notice title="This room has closed">Everyone left, or nobody started the game.</Notice>;
}
