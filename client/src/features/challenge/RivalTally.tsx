import { Plural, Trans } from "@lingui/react/macro";
import { markedName } from "../../player/names";
import type { Rival } from "./rivals";
import "./challenge.css";

export function RivalTally({ rival: { name, bot, won, lost, drawn } }: { rival: Rival }) {
  const rival = <bdi>{markedName({ name, bot })}</bdi>;
  return (
    <p className="rival-tally centred">
      <Trans>
        <span className="soft">Challenges won:</span> You{" "}
        <strong>
          {won}–{lost}
        </strong>{" "}
        {rival}
      </Trans>
      {drawn > 0 && (
        <span className="soft">
          , <Plural value={drawn} one="# drawn" other="# drawn" />
        </span>
      )}
    </p>
  );
}
