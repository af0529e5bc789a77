import type { ComponentType } from "react";
import type { ScreenProps } from "../game/screenProps";
import { isMatch } from "../game/state";
import { useScrollToTop } from "../lib/useScrollToTop";
import { pageOnDemand } from "../ui/onDemand";
import { Countdown } from "./Countdown";
import { Paused } from "./Paused";
import { useStrayTapGuard } from "./useStrayTapGuard";

// A round alone needs none of these.
const Room = pageOnDemand(async () => (await import("./Room")).Room);
const Rematch = pageOnDemand(async () => (await import("./Rematch")).Rematch);
const Cancelled = pageOnDemand(async () => (await import("./Cancelled")).Cancelled);

type Props = ScreenProps & Record<"active" | "finished", ComponentType<ScreenProps>>;

/** Picks the screen for the game's status. A mode supplies only its play and results screens. */
export function Stages({ game, me, ...own }: Props) {
  const active = game.paused ? Paused : own.active;
  const open = isMatch(game) ? Rematch : Room;
  const stages = { open, starting: Countdown, cancelled: Cancelled, ...own, active };
  const Screen = stages[game.status];
  useStrayTapGuard(game.status === "finished");

  useScrollToTop(Screen);

  return <Screen game={game} me={me} />;
}
