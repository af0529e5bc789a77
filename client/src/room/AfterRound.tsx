import type { GameView } from "../api/types";
import type { ScreenProps } from "../game/screenProps";
import { isHostOf, onlyHosts, runsRoom } from "../game/state";
import { onDemand } from "../ui/onDemand";
import { AllowedWords } from "./host/AllowedWords";
import { JoinNextRound } from "./JoinNextRound";
import { SetUpButton } from "./NextRoundButton";
import { ScreenLink } from "./ScreenLink";
import "./host/host.css";

const AllowWordsButton = onDemand(
  async () => (await import("./host/AllowWordsButton")).AllowWordsButton,
);

/** The room's notices and the host's buttons, shown between two rounds. */
export function AfterRound({ game, current, me }: ScreenProps & { current: GameView }) {
  const { awaited, closed } = current.room;
  // A page opened from the history does not follow the room, so `current` may be out of date.
  const isUpToDate = !closed && !current.next_game_id;
  const isAwaited = isUpToDate && awaited.includes(me ?? "");
  // For somebody who only hosts, this is the page's main button instead.
  const maySetUp = isUpToDate && runsRoom(current, me) && !onlyHosts(current, me);
  return (
    <>
      <AllowedWords game={game} />
      {isAwaited && <JoinNextRound game={game} me={me} />}
      <div className="row host-controls">
        {isHostOf(game, me) && <AllowWordsButton game={game} />}
        {maySetUp && <SetUpButton gameId={game.id} />}
        {isUpToDate && <ScreenLink game={current} me={me} />}
      </div>
    </>
  );
}
