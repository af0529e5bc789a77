import { useEffect } from "react";
import type { GameView } from "../api/types";
import { placeName, tileAt } from "../board/geometry";
import { useAct } from "../game/commands";
import { isSolo } from "../game/state";
import { fetchAgain } from "../game/useGame";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";

/** For a round played alone with no clock. Each press shows one more tile of a word. */
export function Hint({ game, finds }: { game: GameView; finds: number }) {
  const { id, hint, board, settings } = game;
  const asking = useAct(id);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only the server knows if a find was the hinted word
  useEffect(() => {
    if (hint) fetchAgain(id);
  }, [finds]);

  if (!isSolo(game) || settings.seconds) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => asking.mutate("hint")}>
        <Icon name="eye" />
        Hint
      </button>
      <p className="round-hint" aria-live="polite">
        {hint && (
          <>
            Look for {hint.length} letters, starting{" "}
            <strong>{hint.path.map((cell) => tileAt(board ?? [], cell).toUpperCase())}</strong>
            <span className="spoken-only">: {hint.path.map(placeName).join("; ")}</span>
          </>
        )}
      </p>
      <Problem error={asking.error} />
    </>
  );
}
