import { useAct } from "../game/commands";
import { goToGame } from "../game/navigation";
import type { ScreenProps } from "../game/screen";
import { isHostOf } from "../game/state";
import { Button } from "../ui/Button";
import { onDemand } from "../ui/onDemand";
import { Problem } from "../ui/Problem";
import { Allowed } from "./host/Allowed";
import { Latecomer } from "./Latecomer";
import { ScreenLink } from "./ScreenLink";
import "./host/host.css";

const Tries = onDemand(async () => (await import("./host/Tries")).Tries);

/** A room's business between two rounds. */
export function AfterRound({ game, me }: ScreenProps) {
  const opening = useAct(game.id);
  return (
    <>
      <Allowed game={game} />
      <Latecomer game={game} me={me} />
      {isHostOf(game, me) && (
        <div className="row host-controls">
          <Tries game={game} />

          <Button onClick={() => opening.mutateAsync("next").then(goToGame, () => {})}>
            Set up next round
          </Button>
          <ScreenLink game={game} me={me} />
        </div>
      )}
      <Problem error={opening.error} />
    </>
  );
}
