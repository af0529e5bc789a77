import { plural } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { GameView } from "../../api/types";
import { useStore } from "../../lib/store";
import { ordinal } from "../../lib/wording";
import { challengePath, waitingChallenge } from "../challenge/challenges";
import { dailyPath, useDaily } from "./today";

/** On the results of a timed try, while its day lasts. */
export function DailyNews({ game }: { game: GameView }) {
  const { data: today } = useDaily(game.settings.language);
  const waiting = useStore(waitingChallenge);
  if (today?.game_id !== game.id || today.score === null) return null;
  const { streak, player_count: players } = today;
  const place = ordinal(today.rank ?? 1);
  const name = <bdi>{waiting?.name}</bdi>;
  return (
    <>
      <p className="centred soft small">
        {plural(players, { one: `${place} of # player`, other: `${place} of # players` })} ·{" "}
        {plural(streak, { one: "# day streak", other: "# day streak" })} ·{" "}
        <Link href={dailyPath(today.language)}>
          <Trans>Today’s leaderboard</Trans>
        </Link>
      </p>
      {waiting && (
        <Link href={challengePath(waiting)} className="button pine">
          <span>
            <Trans>Back to {name}’s challenge</Trans>
          </span>
        </Link>
      )}
    </>
  );
}
