/** Numbers, dates and common amounts, in the language of the pages. */
import { i18n } from "@lingui/core";
import { plural, selectOrdinal } from "@lingui/core/macro";
import { LANGUAGES, pageLanguage, pageLocale } from "./pageLanguage";

/** "12,400". */
export function figure(amount: number): string {
  return i18n.number(amount);
}

/** "25%" for 0.25. */
export function percent(share: number): string {
  return i18n.number(share, { style: "percent" });
}

/** "1 point", "2 points". Not for the inside of a sentence, where some languages inflect it. */
export function pointCount(points: number): string {
  return plural(points, { one: "# point", other: "# points" });
}

export function wordCount(words: number): string {
  return plural(words, { one: "# word", other: "# words" });
}

export function playerCount(players: number): string {
  return plural(players, { one: "# player", other: "# players" });
}

/** "3 minutes", "90 seconds". */
export function duration(seconds: number): string {
  const minutes = seconds / 60;
  return Number.isInteger(minutes)
    ? plural(minutes, { one: "# minute", other: "# minutes" })
    : plural(seconds, { one: "# second", other: "# seconds" });
}

/** "2:05". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "2nd", "11th". */
export function ordinal(place: number): string {
  return selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });
}

/** "Ana, Ben and Cy". */
export function listOf(items: string[]): string {
  // The pages' English has no comma before "and".
  return new Intl.ListFormat(pageLanguage() === "en" ? "en-GB" : pageLocale()).format(items);
}

/** A moment's date, time or both, as the reader is used to them. */
export function dateAndTime(at: number | string | Date, style: Intl.DateTimeFormatOptions): string {
  return i18n.date(new Date(at), style);
}

/** "4 Mar 2025". */
export function day(at: number): string {
  return dateAndTime(at, { dateStyle: "medium" });
}

/** A daily board's date, such as 2026-12-17, which is the same in every time zone. */
export function boardDate(date: string, dateStyle: "medium" | "long" | "full"): string {
  return dateAndTime(date, { dateStyle, timeZone: "UTC" });
}

/** "French", in the language of the pages or in `reader`'s. */
export function languageName(code: string, reader = pageLanguage()): string {
  // A link may hold any text, and DisplayNames throws at some.
  if (!LANGUAGES.includes(code)) return code;
  const name = new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
