import type { GameView } from "../api/types";
import { Board } from "../board/Board";
import { PauseButton } from "../game/PauseButton";
import type { ScreenProps } from "../game/screenProps";
import { useTitle } from "../lib/useTitle";
import { clockTime } from "../lib/wording";
import { HostControls } from "./host/HostControls";
import "./room.css";

const PAUSE = [[..."pause"]];

export function Paused({ game, me }: ScreenProps) {
  useTitle("Paused");
  return (
    <div className="paused stack">
      <PauseSign game={game} />
      <PauseButton game={game} me={me} />
      <HostControls game={game} me={me} />
    </div>
  );
}

export function PauseSign({ game }: { game: GameView }) {
  return (
    <div className="stack centred">
      <div aria-hidden="true">
        <Board tiles={PAUSE} />
      </div>
      <div role="alert">
        <h1>Paused</h1>
        <p className="soft">
          {game.ms_left !== null &&
            `The clock has stopped at ${clockTime(Math.ceil(game.ms_left / 1000))}. `}
          Play goes on by itself after an hour.
        </p>
      </div>
    </div>
  );
}
