// Made once: `toLocaleString` makes a formatter at every call, which is slow.
const FIGURES = new Intl.NumberFormat("en");

/** "12,400". */
export function figure(amount: number): string {
  return FIGURES.format(amount);
}

/** "1 point", "2 points". */
export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "3 minutes", "90 seconds". */
export function duration(seconds: number): string {
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}

/** "2:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** "2nd", "11th". */
export function ordinal(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

/** "4 Mar 2025", in the order that the reader is used to. */
export function day(at: number): string {
  return new Date(at).toLocaleDateString([], { dateStyle: "medium" });
}

/** A daily board's date, such as 2026-12-17, which is the same in every time zone. */
export function boardDate(date: string, dateStyle: "medium" | "long" | "full"): string {
  return new Date(date).toLocaleDateString([], { dateStyle, timeZone: "UTC" });
}
