import { plural, t } from "@lingui/core/macro";
import type { GameView } from "../../api/types";
import "../../game/progress.css";

/** Above the board, since on a phone the list of what is hidden is out of sight. */
export function PracticeWordsLeft({ game: { remaining } }: { game: GameView }) {
  if (remaining === null) return null;
  return (
    <p className="progress goal" aria-live="polite">
      <strong>
        {remaining > 0
          ? plural(remaining, { one: "# practice word left", other: "# practice words left" })
          : t`All practice words found!`}
      </strong>
    </p>
  );
}
