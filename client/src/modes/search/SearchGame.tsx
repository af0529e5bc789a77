import { SealedTry } from "../../features/groups/lazy";
import type { ScreenProps } from "../../game/screenProps";
import { Stages } from "../../room/Stages";
import { Round } from "./Round";
import { SearchResults } from "./SearchResults";

export function SearchGame(props: ScreenProps) {
  return (
    <Stages {...props} active={Round} finished={props.game.sealed ? SealedTry : SearchResults} />
  );
}
