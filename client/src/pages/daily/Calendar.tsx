import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef } from "react";
import type { Schema } from "../../api/types";
import { useCalendar, useClearing } from "../../features/daily/clearing";
import { CALENDAR_HASH } from "../../features/daily/today";
import { usePageState } from "../../lib/usePageState";
import { boardDate } from "../../lib/wording";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { datesOf, monthAfter, monthName, weekdayOf } from "./months";
import "./calendar.css";

type Day = Schema<"CalendarDay">;

const WEEKDAYS = [
  t({ message: "Mo", context: "weekday" }),
  t({ message: "Tu", context: "weekday" }),
  t({ message: "We", context: "weekday" }),
  t({ message: "Th", context: "weekday" }),
  t({ message: "Fr", context: "weekday" }),
  t({ message: "Sa", context: "weekday" }),
  t({ message: "Su", context: "weekday" }),
];

/** The days played and cleared. Choosing a day opens its clear. */
export function Calendar({ today, language }: { today: string; language: string }) {
  const [monthsBack, setMonthsBack] = usePageState("months back", 0);
  const month = monthAfter(today.slice(0, 7), -monthsBack);
  const { data: calendar, error } = useCalendar(language, month);
  const clearing = useClearing(language);

  const card = useRef<HTMLElement>(null);

  useEffect(() => {
    if (location.hash !== CALENDAR_HASH) return;
    // A frame later, since every new page is first scrolled to its top.
    requestAnimationFrame(() => card.current?.scrollIntoView({ block: "center" }));
  }, []);

  return (
    <section className="card snug stack calendar" aria-label={t`Calendar`} ref={card}>
      <div className="calendar-top">
        <button
          type="button"
          className="icon-button"
          aria-label={t`Earlier month`}
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon name="back" />
        </button>
        <h2 className="centred" aria-live="polite">
          {monthName(month)}
        </h2>
        <button
          type="button"
          className="icon-button"
          aria-label={t`Later month`}
          aria-disabled={monthsBack === 0 || undefined}
          onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
        >
          <Icon name="forward" />
        </button>
      </div>
      <div className="calendar-days">
        {WEEKDAYS.map((name, weekday) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: short names may repeat, and never move
          <span key={weekday} className="soft" aria-hidden="true">
            {name}
          </span>
        ))}
        {datesOf(month).map((date) => {
          const day = calendar?.items.find((item) => item.date === date);
          return (
            <button
              key={date}
              type="button"
              style={{ gridColumn: weekdayOf(date) }}
              data-state={stateOf(day)}
              aria-label={[boardDate(date, "long"), ...factsOf(day)].join(", ")}
              aria-current={date === today ? "date" : undefined}
              // Today's one timed try starts only from its own button.
              disabled={date > today || (date === today && (day?.score ?? null) === null)}
              onClick={() => clearing.mutate(date)}
            >
              {Number(date.slice(-2))}
            </button>
          );
        })}
      </div>
      <Problem error={clearing.error ?? error} />
      <p className="calendar-key soft small">
        <span data-state="played">
          <Trans context="daily board">Played</Trans>
        </span>{" "}
        <span data-state="cleared">
          <Trans context="daily board" comment="All of its common words were found">
            Cleared
          </Trans>
        </span>
      </p>
      <p className="centred soft small">
        <Trans>Choose any past day to clear its board.</Trans>
      </p>
    </section>
  );
}

function stateOf(day: Day | undefined) {
  if (day?.clear?.left === 0) return "cleared";
  const hasBegun = day?.clear && (day.clear.finished || day.clear.left < day.clear.total);
  return day?.game_id || hasBegun ? "played" : undefined;
}

function factsOf(day: Day | undefined): string[] {
  if (!day) return [];
  const { game_id, clear } = day;
  const facts = game_id ? [t({ message: "played", context: "daily board" })] : [];
  if (!clear) return facts;
  const { left, finished } = clear;
  if (left === 0) facts.push(t({ message: "cleared", context: "daily board" }));
  else if (finished) facts.push(t`answers seen`);
  else facts.push(plural(left, { one: "# word left", other: "# words left" }));
  return facts;
}
