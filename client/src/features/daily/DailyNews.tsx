import { Link } from "wouter";
import type { GameView } from "../../api/types";
import { useStore } from "../../lib/store";
import { count, ordinal } from "../../lib/wording";
import { challengePath, waitingChallenge } from "../challenge/challenges";
import { DAILY_PATH, useDaily } from "./today";

/** On the results of a timed try, while its day lasts. */
export function DailyNews({ game }: { game: GameView }) {
  const { data: today } = useDaily();
  const waiting = useStore(waitingChallenge);
  if (today?.game_id !== game.id || today.score === null) return null;
  return (
    <>
      <p className="centred soft small">
        {ordinal(today.rank ?? 1)} of {count(today.player_count, "player")} · {today.streak} day
        streak · <Link href={DAILY_PATH}>Today’s leaderboard</Link>
      </p>
      {waiting && (
        <Link href={challengePath(waiting)} className="button pine">
          <span>
            Back to <bdi>{waiting.name}</bdi>’s challenge
          </span>
        </Link>
      )}
    </>
  );
}
