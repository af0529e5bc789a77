import type { ScreenProps } from "../game/screen";
import { Stages } from "../modes/Stages";
import { SearchResults } from "./SearchResults";
import { Turns } from "./Turns";

export function SearchGame(props: ScreenProps) {
  return <Stages {...props} active={Turns} finished={SearchResults} />;
}
