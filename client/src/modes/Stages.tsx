import type { ComponentType } from "react";
import type { ScreenProps } from "../game/screen";
import { Countdown } from "../room/Countdown";
import { Paused } from "../room/Paused";
import { Room } from "../room/Room";
import { Notice } from "../ui/Notice";

type Props = ScreenProps & Record<"active" | "finished", ComponentType<ScreenProps>>;

/** Every game gathers and counts down alike. A mode brings its play and its results. */
export function Stages({ game, me, ...own }: Props) {
  if (game.paused && game.status === "active") return <Paused game={game} me={me} />;
  const Screen = { open: Room, starting: Countdown, cancelled: Cancelled, ...own }[game.status];
  return <Screen game={game} me={me} />;
}

export function Cancelled() {
  return <Notice title="This room has closed">Everyone left, or nobody started the game.</Notice>;
}
