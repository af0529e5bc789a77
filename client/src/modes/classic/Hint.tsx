import { useEffect } from "react";
import type { GameView } from "../../api/types";
import { placeName, tileAt } from "../../board/geometry";
import { actOrToast } from "../../game/commands";
import { isSolo } from "../../game/state";
import { refetchGame } from "../../game/useGame";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";

/** For a round played alone with no clock. Each press shows one more tile of a word. */
export function Hint({ game, finds }: { game: GameView; finds: number }) {
  const { id, hint, board, settings } = game;

  // biome-ignore lint/correctness/useExhaustiveDependencies: only the server knows if a find was the hinted word
  useEffect(() => {
    if (hint) refetchGame(id);
  }, [finds]);

  if (!isSolo(game) || settings.seconds) return null;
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
