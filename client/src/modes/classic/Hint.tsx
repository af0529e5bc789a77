import { Plural, Trans } from "@lingui/react/macro";
import type { GameView } from "../../api/types";
import { placeName, tileAt } from "../../board/geometry";
import { actOrToast } from "../../game/commands";
import { isSolo } from "../../game/state";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

function allowsHints(game: GameView): boolean {
  return isSolo(game) && !game.settings.seconds && !game.assignment_id;
}

/** For a round played alone with no clock. Each press shows one more tile of a word. */
export function Hint({ game }: { game: GameView }) {
  if (!allowsHints(game)) return null;
  return (
    <Button onClick={() => actOrToast(game.id, "hint")}>
      <Icon name="eye" />
      <Trans>Hint</Trans>
    </Button>
  );
}

/** The hint in words, just above the board. */
export function HintLine({ game }: { game: GameView }) {
  const { hint, board } = game;
  if (!allowsHints(game)) return null;
  const length = hint?.length ?? 0;
  const start = hint?.path.map((cell) => tileAt(board ?? [], cell).toUpperCase()).join("");
  return (
    <div className="round-hint" aria-live="polite">
      {hint && (
        <p>
          <Plural
            value={length}
            one={
              <Trans>
                Look for # letter, starting <strong>{start}</strong>
              </Trans>
            }
            other={
              <Trans>
                Look for # letters, starting <strong>{start}</strong>
              </Trans>
            }
          />
          <span className="spoken-only">: {hint.path.map(placeName).join("; ")}</span>
        </p>
      )}
    </div>
  );
}
