import { SealedTry } from "../../features/groups/lazy";
import type { ScreenProps } from "../../game/screenProps";
import { Stages } from "../../room/Stages";
import { pageOnDemand } from "../../ui/onDemand";
import { ClassicResults } from "./ClassicResults";
import { Round } from "./Round";

const ClearingRound = pageOnDemand(
  async () => (await import("./clearing/ClearingRound")).ClearingRound,
);

export function ClassicGame(props: ScreenProps) {
  const active = props.game.source === "daily_clear" ? ClearingRound : Round;
  return (
    <Stages {...props} active={active} finished={props.game.sealed ? SealedTry : ClassicResults} />
  );
}
