/** Closing times, all in the reader's own time zone. */

const FRIDAY = 5;
const DAY_MS = 86_400_000;

/** "today at 15:00", "Friday at 09:00", "8 Jan 2027 at 09:00". */
export function moment(at: number, now = Date.now()): string {
  const date = new Date(at);
  const time = date.toLocaleTimeString([], { timeStyle: "short" });
  const days = Math.round((midnight(at) - midnight(now)) / DAY_MS);
  const near = ["yesterday", "today", "tomorrow"][days + 1];
  const isThisWeek = days > 0 && days < 7;
  const day = date.toLocaleDateString(
    [],
    isThisWeek ? { weekday: "long" } : { dateStyle: "medium" },
  );
  return `${near ?? day} at ${time}`;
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
