import type { ScreenProps } from "../../game/screen";
import { isHostOf } from "../../game/state";
import { onDemand } from "../../ui/onDemand";

const Controls = onDemand(async () => (await import("./Controls")).Controls);

/** Only a host fetches the script of these. */
export function HostControls({ game, me }: ScreenProps) {
  return isHostOf(game, me) && <Controls game={game} />;
}
