import { useGameAction } from "../game/commands";
import { goToGame } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { isHostOf } from "../game/state";
import { Button } from "../ui/Button";
import { onDemand } from "../ui/onDemand";
import { Problem } from "../ui/Problem";
import { AllowedWords } from "./host/AllowedWords";
import { JoinNextRound } from "./JoinNextRound";
import { ScreenLink } from "./ScreenLink";
import "./host/host.css";

const AllowWordsButton = onDemand(
  async () => (await import("./host/AllowWordsButton")).AllowWordsButton,
);

/** The room's notices and the host's buttons, shown between two rounds. */
export function AfterRound({ game, me }: ScreenProps) {
  const opening = useGameAction(game.id);
  return (
    <>
      <AllowedWords game={game} />
      <JoinNextRound game={game} me={me} />
      {isHostOf(game, me) && (
        <div className="row host-controls">
          <AllowWordsButton game={game} />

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
