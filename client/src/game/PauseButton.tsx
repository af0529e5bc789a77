import { t } from "@lingui/core/macro";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { actOrToast } from "./commands";
import type { ScreenProps } from "./screenProps";
import { isSolo } from "./state";

const NEVER_PAUSED = ["daily", "quick", "assignment"];

/** Stops the clock for everyone, and starts it again. */
export function PauseButton({ game, me }: ScreenProps) {
  const hasNothingToPause = isSolo(game) && game.deadline === null && !game.paused;
  if (game.host !== me || NEVER_PAUSED.includes(game.source) || hasNothingToPause) return null;
  return (
    <Button
      // The Pause button had the focus, and is gone.
      autoFocus={game.paused}
      look={game.paused ? "primary large" : undefined}
      onClick={() => actOrToast(game.id, game.paused ? "resume" : "pause")}
    >
      <Icon name={game.paused ? "play" : "pause"} />
      {game.paused
        ? t({ message: "Resume", comment: "Button: go on after a pause" })
        : t({ message: "Pause", comment: "Button" })}
    </Button>
  );
}
