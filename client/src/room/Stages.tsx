import { type ComponentType, useEffect } from "react";
import type { ScreenProps } from "../game/screenProps";
import { Notice } from "../ui/Notice";
import { Countdown } from "./Countdown";
import { Paused } from "./Paused";
import { Room } from "./Room";

type Props = ScreenProps & Record<"active" | "finished", ComponentType<ScreenProps>>;

/** Picks the screen for the game's status. A mode supplies only its play and results screens. */
export function Stages({ game, me, ...own }: Props) {
  const active = game.paused ? Paused : own.active;
  const stages = { open: Room, starting: Countdown, cancelled: Cancelled, ...own, active };
  const Screen = stages[game.status];

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new stage is a new page at the same address
  useEffect(() => {
    scrollTo(0, 0);
  }, [Screen]);

  return <Screen game={game} me={me} />;
}

export function Cancelled() {
  return <Notice title="This room has closed">Everyone left, or nobody started the game.</Notice>;
}
