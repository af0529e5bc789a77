import type { ScreenProps } from "../../game/screenProps";
import { isHostOf } from "../../game/state";
import { onDemand } from "../../ui/onDemand";

const HostPanel = onDemand(async () => (await import("./HostPanel")).HostPanel);

/** Loads the panel on demand, so that only hosts download it. */
export function HostControls({ game, me }: ScreenProps) {
  return isHostOf(game, me) && <HostPanel game={game} />;
}
