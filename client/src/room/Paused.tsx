import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { GameView } from "../api/types";
import { PauseButton } from "../game/PauseButton";
import type { ScreenProps } from "../game/screenProps";
import { useTitle } from "../lib/useTitle";
import { clockTime } from "../lib/wording";
import { DiceWord } from "../ui/DiceWord";
import { HostControls } from "./host/HostControls";
import "./room.css";

const PAUSE = t({
  message: "pause",
  context: "on dice",
  comment: "Spelt with one die a letter: 6 letters at most",
});

export function Paused({ game, me }: ScreenProps) {
  useTitle(t`Paused`);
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
      <DiceWord word={PAUSE} />
      <div role="alert">
        <h1>
          <Trans>Paused</Trans>
        </h1>
        <p className="soft">
          {game.ms_left !== null &&
            `${t`The clock has stopped at ${{ time: clockTime(Math.ceil(game.ms_left / 1000)) }}.`} `}
          <Trans>Play goes on by itself after an hour.</Trans>
        </p>
      </div>
    </div>
  );
}
