import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { DAILY_PATH, useDaily } from "../../features/daily/today";
import { useMyLanguage } from "../../settings/boardLanguage";
import { Icon } from "../../ui/Icon";

/** How today's board stands. The whole card is the link. */
export function DailyCard() {
  const { data: today } = useDaily(useMyLanguage());
  const isCleared = today?.clear?.left === 0;
  const streak = today?.streak;
  return (
    <section className="card home-daily" data-cleared={isCleared || undefined}>
      <span className="home-date" aria-hidden="true">
        {isCleared ? <Icon name="tick" /> : today && Number(today.date.slice(-2))}
      </span>
      <div>
        <Link href={DAILY_PATH}>
          <Trans>Daily board</Trans>
        </Link>
        <p className="soft small">{stateOf(today)}</p>
      </div>
      {streak ? (
        <p className="home-streak">
          <Trans>
            <strong>
              <Icon name="flame" />
              {streak}
            </strong>{" "}
            <Plural value={streak} one="day streak" other="day streak" />
          </Trans>
        </p>
      ) : (
        <Icon name="forward" />
      )}
    </section>
  );
}

function stateOf(today: Schema<"DailyView"> | undefined): string {
  if (!today) return t`One board for everyone`;
  const { game_id, score, clear } = today;
  if (score === null) return game_id ? t`Your try is under way` : t`Today’s board is ready`;
  if (!clear)
    return plural(score, { one: "# point. Now clear it", other: "# points. Now clear it" });
  const { left, finished } = clear;
  if (left === 0) return t`Cleared. Back tomorrow!`;
  return finished
    ? plural(score, { one: "# point today", other: "# points today" })
    : plural(left, { one: "# word left to clear", other: "# words left to clear" });
}
