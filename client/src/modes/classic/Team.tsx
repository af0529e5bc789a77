import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
        <strong aria-live="polite">{reached ? t`Goal reached!` : t`Team goal`}</strong>{" "}
        {reached
          ? plural(total, {
              one: `${found} of all # common word`,
              other: `${found} of all # common words`,
            })
          : plural(target, {
              one: `${found} of # common word`,
              other: `${found} of # common words`,
            })}
      </span>
      <progress value={found} max={reached ? total : target} />
    </label>
  );
}

export function TeamWords({ game, me }: ScreenProps) {
  return (
    <>
      <h2>
        <Trans>The team’s words</Trans>
      </h2>
      {game.words.length === 0 && (
        <p className="soft">
          <Trans>A word that anyone finds counts for all.</Trans>
        </p>
      )}
      <FoundSoFar game={game} me={me} label={t`The team’s words`} />
    </>
  );
}
