import type { GameView } from "../../api/types";
import { FoundSoFar } from "../../game/FoundSoFar";
import type { ScreenProps } from "../../game/screenProps";
import "../../game/progress.css";

/** How near a co-op team is to its goal. */
export function GoalBar({ game: { goal } }: { game: GameView }) {
  if (!goal) return null;
  const { found, target, total } = goal;
  const reached = found >= target;
  return (
    <label className="progress goal" data-reached={reached || undefined}>
      <span>
        <strong aria-live="polite">{reached ? "Goal reached!" : "Team goal"}</strong> {found} of{" "}
        {reached ? `all ${total}` : target} common words
      </span>
      <progress value={found} max={reached ? total : target} />
    </label>
  );
}

export function TeamWords({ game, me }: ScreenProps) {
  return (
    <>
      <h2>The team’s words</h2>
      {game.words.length === 0 && <p className="soft">A word that anyone finds counts for all.</p>}
      <FoundSoFar game={game} me={me} label="The team’s words" />
    </>
  );
}
