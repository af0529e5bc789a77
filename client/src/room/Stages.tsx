import { type ComponentType, useEffect } from "react";
import type { ScreenProps } from "../game/screenProps";
import { isMatch } from "../game/state";
import { Cancelled } from "./Cancelled";
import { Countdown } from "./Countdown";
import { Paused } from "./Paused";
import { Rematch } from "./Rematch";
import { Room } from "./Room";
import { useStrayTapGuard } from "./useStrayTapGuard";

type Props = ScreenProps & Record<"active" | "finished", ComponentType<ScreenProps>>;

/** Picks the screen for the game's status. A mode supplies only its play and results screens. */
export function Stages({ game, me, ...own }: Props) {
  const active = game.paused ? Paused : own.active;
  const open = isMatch(game) ? Rematch : Room;
  const stages = { open, starting: Countdown, cancelled: Cancelled, ...own, active };
  const Screen = stages[game.status];
  useStrayTapGuard(game.status === "finished");

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new stage is a new page at the same address
  useEffect(() => {
    scrollTo(0, 0);
  }, [Screen]);

  return <Screen game={game} me={me} />;
}
