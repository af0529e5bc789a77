import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "react";
import { Board } from "../board/Board";
import type { ScreenProps } from "../game/screenProps";
import { isMatch, seatOf } from "../game/state";
import { useSecondsLeft } from "../game/time";
import { sounds } from "../lib/sound";
import { useTitle } from "../lib/useTitle";
import { listOf } from "../lib/wording";
import { markedName } from "../player/names";
import { languageTags } from "../settings/boardLanguage";
import "./room.css";

const GO = t({
  message: "go",
  context: "on dice",
  comment: "Ends a countdown, on one die: 3 letters at most",
});

export function Countdown({ game, me }: ScreenProps) {
  useTitle(t`Get ready`);
  const left = useSecondsLeft(game.deadline);
  const rivals = game.players.filter(({ id }) => id !== me);
  const names = listOf(rivals.map((rival) => markedName(rival, game.players)));

  useEffect(() => {
    if (left) sounds.tick();
  }, [left]);

  return (
    <div className="countdown stack centred">
      <div aria-hidden="true">
        <Board key={left} tiles={[[left ? String(left) : GO]]} />
      </div>
      <div role="alert">
        <h1>
          <Trans>Get ready</Trans>
        </h1>
        {languageTags(game.settings).map((name) => (
          <p key={name} className="tag">
            {name}
          </p>
        ))}
        {isMatch(game) && (
          <p className="soft countdown-rivals">
            {seatOf(game, me)
              ? t({ message: `You play ${names}`, comment: "Against them" })
              : names}
          </p>
        )}
        {game.room.awaited.includes(me ?? "") && (
          <p className="soft countdown-rivals">
            <Trans>You have a seat in the next round</Trans>
          </p>
        )}
      </div>
    </div>
  );
}
