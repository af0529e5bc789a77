import { Link } from "wouter";
import type { ScreenProps } from "../../game/screenProps";
import { useStore } from "../../lib/store";
import { challengePath, waitingChallenge } from "../challenge/challenges";
import { DailyResult } from "./DailyResult";
import { DAILY_PATH, useDaily } from "./today";

/** On the results of a daily board, while its day lasts. */
export function DailyNews({ game, me }: ScreenProps) {
  const { data: today } = useDaily();
  const waiting = useStore(waitingChallenge);
  if (today?.game_id !== game.id || today.score === null) return null;
  return (
    <section className="card stack" aria-label="Today’s result">
      {waiting && (
        <Link href={challengePath(waiting)} className="button primary">
          <span>
            Back to <bdi>{waiting.name}</bdi>’s challenge
          </span>
        </Link>
      )}
      <DailyResult game={game} me={me} today={today} />
      <Link href={DAILY_PATH} className="centred">
        Today’s leaderboard
      </Link>
    </section>
  );
}
