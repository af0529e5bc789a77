import { markedName } from "../../player/names";
import type { Rival } from "./rivals";
import "./challenge.css";

export function RivalTally({ rival: { name, bot, won, lost, drawn } }: { rival: Rival }) {
  return (
    <p className="rival-tally centred">
      <span className="soft">Challenges won:</span> You{" "}
      <strong>
        {won}–{lost}
      </strong>{" "}
      <bdi>{markedName({ name, bot })}</bdi>
      {drawn > 0 && <span className="soft">, {drawn} drawn</span>}
    </p>
  );
}
