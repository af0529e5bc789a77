import { useEffect } from "react";
import { SealedTry } from "../../features/groups/lazy";
import type { ScreenProps } from "../../game/screenProps";
import { Stages } from "../../room/Stages";
import { pageOnDemand } from "../../ui/onDemand";
import { Round } from "./Round";

const SearchResults = pageOnDemand(async () => (await import("./SearchResults")).SearchResults);

export function SearchGame(props: ScreenProps) {
  useEffect(SearchResults.fetchAhead, []);
  return (
    <Stages {...props} active={Round} finished={props.game.sealed ? SealedTry : SearchResults} />
  );
}
