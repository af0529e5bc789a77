import { Icon } from "../ui/Icon";
import { toast } from "../ui/Toast";
import { useAct } from "./commands";
import type { ScreenProps } from "./screen";
import { isSolo } from "./state";

/** Stops the clock for everyone, and starts it again. */
export function PauseButton({ game, me }: ScreenProps) {
  const acting = useAct(game.id);
  const holdsNobodyUp = isSolo(game) && game.deadline === null && !game.paused;
  if (game.host !== me || game.daily || game.quick || holdsNobodyUp) return null;
  return (
    <button
      type="button"
      className={game.paused ? "button primary large" : "button"}
      onClick={() =>
        acting.mutate(game.paused ? "resume" : "pause", {
          onError: ({ message }) => toast.set(message),
        })
      }
    >
      <Icon name={game.paused ? "play" : "pause"} />
      {game.paused ? "Resume" : "Pause"}
    </button>
  );
}
