/** Closing times, all in the reader's own time zone. */
import { t } from "@lingui/core/macro";
import { dateAndTime, day } from "../../lib/wording";

const FRIDAY = 5;
const DAY_MS = 86_400_000;

/** "today at 15:00", "Friday at 09:00", "8 Jan 2027 at 09:00". */
export function moment(at: number, now = Date.now()): string {
  const time = dateAndTime(at, { timeStyle: "short" });
  const days = Math.round((midnight(at) - midnight(now)) / DAY_MS);
  if (days === -1) return t`yesterday at ${time}`;
  if (days === 0) return t`today at ${time}`;
  if (days === 1) return t`tomorrow at ${time}`;
  if (days < 0 || days >= 7) return t`${{ date: day(at) }} at ${time}`;
  const weekday = dateAndTime(at, { weekday: "long" });
  return t({
    message: `${weekday} at ${time}`,
    comment: "Follows “Due” or “when it closes,”. The weekday comes in its dictionary form.",
  });
}

/** "Due today at 15:00". */
export function deadline({ closed, closes_at }: { closed: boolean; closes_at: number }): string {
  const when = moment(closes_at);
  return closed
    ? t({ message: `Closed ${when}`, comment: "An assignment. {when} is like “today at 15:00”." })
    : t({ message: `Due ${when}`, comment: "An assignment. {when} is like “Friday at 09:00”." });
}

function midnight(at: number): number {
  return new Date(at).setHours(0, 0, 0, 0);
}

/** The first Friday that leaves two evenings to play. */
export function comingFriday(hour: number, now = Date.now()): number {
  const date = new Date(now);
  const ahead = ((FRIDAY - date.getDay() + 5) % 7) + 2;
  date.setDate(date.getDate() + ahead);
  return date.setHours(hour, 0, 0, 0);
}

/** The same day and hour in a later week, at least a day from now, even if the clocks change. */
export function weekAfter(at: number, now = Date.now()): number {
  const date = new Date(at);
  do date.setDate(date.getDate() + 7);
  while (date.getTime() < now + DAY_MS);
  return date.getTime();
}

/** The value of a `datetime-local` field. */
export function toField(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
