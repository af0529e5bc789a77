import { useEffect } from "react";
import { SealedTry } from "../../features/groups/lazy";
import type { ScreenProps } from "../../game/screenProps";
import { Stages } from "../../room/Stages";
import { pageOnDemand } from "../../ui/onDemand";
import { Round } from "./Round";

const ClassicResults = pageOnDemand(async () => (await import("./ClassicResults")).ClassicResults);
const ClearingRound = pageOnDemand(
  async () => (await import("./clearing/ClearingRound")).ClearingRound,
);

export function ClassicGame(props: ScreenProps) {
  useEffect(ClassicResults.fetchAhead, []);
  const active = props.game.source === "daily_clear" ? ClearingRound : Round;
  return (
    <Stages {...props} active={active} finished={props.game.sealed ? SealedTry : ClassicResults} />
  );
}
