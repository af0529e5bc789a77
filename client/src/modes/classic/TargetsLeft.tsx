import type { GameView } from "../../api/types";
import { count } from "../../lib/wording";
import "../../game/progress.css";

/** Above the board, since on a phone the list of what is hidden is out of sight. */
export function TargetsLeft({ game: { remaining } }: { game: GameView }) {
  if (remaining === null) return null;
  return (
    <p className="progress goal" aria-live="polite">
      <strong>
        {remaining > 0 ? `${count(remaining, "practice word")} left` : "All practice words found!"}
      </strong>
    </p>
  );
}
