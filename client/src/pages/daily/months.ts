/** Months as the API writes them, such as 2026-12. Their days are UTC days. */
import { dateAndTime } from "../../lib/wording";

export function monthAfter(month: string, steps: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + steps);
  return first.toISOString().slice(0, 7);
}

export function datesOf(month: string): string[] {
  const last = new Date(Date.parse(`${monthAfter(month, 1)}-01`) - 1).getUTCDate();
  return Array.from({ length: last }, (_, day) => `${month}-${String(day + 1).padStart(2, "0")}`);
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function monthName(month: string): string {
  return dateAndTime(`${month}-01`, { month: "long", year: "numeric", timeZone: "UTC" });
}
