import type { ScreenProps } from "../../game/screenProps";
import { Stages } from "../../room/Stages";
import { ClassicResults } from "./ClassicResults";
import { Round } from "./Round";

export function ClassicGame(props: ScreenProps) {
  return <Stages {...props} active={Round} finished={ClassicResults} />;
}
