import type { GameView } from "../../api/types";
import { placeName, tileAt } from "../../board/geometry";
import { actOrToast } from "../../game/commands";
import { isSolo } from "../../game/state";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

/** For a round played alone with no clock. Each press shows one more tile of a word. */
export function Hint({ game }: { game: GameView }) {
  const { id, hint, board, settings } = game;
  if (!isSolo(game) || settings.seconds || game.assignment_id) return null;
  return (
    <>
      <Button onClick={() => actOrToast(id, "hint")}>
        <Icon name="eye" />
        Hint
      </Button>
      <p className="round-hint" aria-live="polite">
        {hint && (
          <>
            Look for {hint.length} letters, starting{" "}
            <strong>{hint.path.map((cell) => tileAt(board ?? [], cell).toUpperCase())}</strong>
            <span className="spoken-only">: {hint.path.map(placeName).join("; ")}</span>
          </>
        )}
      </p>
    </>
  );
}
