import { useEffect } from "react";
import { Board } from "../board/Board";
import type { ScreenProps } from "../game/screenProps";
import { isMatch, rivalsOf, seatOf } from "../game/state";
import { useSecondsLeft } from "../game/time";
import { sounds } from "../lib/sound";
import { useTitle } from "../lib/useTitle";
import "./room.css";

export function Countdown({ game, me }: ScreenProps) {
  useTitle("Get ready");
  const left = useSecondsLeft(game.deadline);

  useEffect(() => {
    if (left) sounds.tick();
  }, [left]);

  return (
    <div className="countdown stack centred">
      <div aria-hidden="true">
        <Board key={left} tiles={[[left ? String(left) : "go"]]} />
      </div>
      <div role="alert">
        <h1>Get ready</h1>
        {isMatch(game) && (
          <p className="soft countdown-rivals">
            {seatOf(game, me) && "You play "}
            {rivalsOf(game, me)}
          </p>
        )}
        {game.room.awaited.includes(me ?? "") && (
          <p className="soft countdown-rivals">You have a seat in the next round</p>
        )}
      </div>
    </div>
  );
}
