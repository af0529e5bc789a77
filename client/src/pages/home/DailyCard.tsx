import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { DAILY_PATH, useDaily } from "../../features/daily/today";
import { count } from "../../lib/wording";
import { Icon } from "../../ui/Icon";

/** How today's board stands. The whole card is the link. */
export function DailyCard() {
  const { data: today } = useDaily();
  const isCleared = today?.clear?.left === 0;
  return (
    <section className="card home-daily" data-cleared={isCleared || undefined}>
      <span className="home-date" aria-hidden="true">
        {isCleared ? <Icon name="tick" /> : today && Number(today.date.slice(-2))}
      </span>
      <div>
        <Link href={DAILY_PATH}>Daily board</Link>
        <p className="soft small">{stateOf(today)}</p>
      </div>
      {today?.streak ? (
        <p className="home-streak">
          <strong>
            <Icon name="flame" />
            {today.streak}
          </strong>{" "}
          day streak
        </p>
      ) : (
        <Icon name="forward" />
      )}
    </section>
  );
}

function stateOf(today: Schema<"DailyView"> | undefined): string {
  if (!today) return "One board for everyone";
  const { game_id, score, clear } = today;
  if (score === null) return game_id ? "Your try is under way" : "Today’s board is ready";
  if (!clear) return `${count(score, "point")}. Now clear it`;
  if (clear.left === 0) return "Cleared. Back tomorrow!";
  return clear.finished
    ? `${count(score, "point")} today`
    : `${count(clear.left, "word")} left to clear`;
}
