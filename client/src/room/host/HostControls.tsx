import type { ScreenProps } from "../../game/screenProps";
import { isHostOf } from "../../game/state";
import { onDemand } from "../../ui/onDemand";

const HostPanel = onDemand(async () => (await import("./HostPanel")).HostPanel);

/** Only a host fetches the script of these. */
export function HostControls({ game, me }: ScreenProps) {
  return isHostOf(game, me) && <HostPanel game={game} />;
}
