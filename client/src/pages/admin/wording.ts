import type { Schema } from "../../api/types";
import { clockTime, count, figure } from "../../lib/wording";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** "4 Mar 2025, 14:05", in the reader's time zone. */
export function moment(at: number): string {
  return new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** "3 hours ago". */
export function ago(ms: number): string {
  if (ms < HOUR) return "Within the hour";
  const [unit, noun] = ms < 2 * DAY ? [HOUR, "hour"] : [DAY, "day"];
  return `${count(Math.floor(ms / unit), noun)} ago`;
}

/** "12.4 MB". */
export function size(bytes: number): string {
  const [unit, name] = bytes < 1e9 ? [1e6, "MB"] : [1e9, "GB"];
  return `${(bytes / unit).toFixed(1)} ${name}`;
}

/** "1:05.3". A script's words are less than a second apart. */
export function exactTime(ms: number): string {
  return `${clockTime(Math.floor(ms / 1000))}.${Math.floor((ms % 1000) / 100)}`;
}

/** "120 words in 9.0 seconds: 13.3 a second". */
export function pace({
  word_count,
  playing_ms,
}: Pick<Schema<"Part">, "word_count" | "playing_ms">) {
  const words = count(word_count, "word");
  if (word_count < 2 || playing_ms < 100) return words;
  const seconds = playing_ms / 1000;
  const rate = word_count / seconds;
  const speed =
    rate < 1 ? `${figure(Math.round(60 * rate))} a minute` : `${rate.toFixed(1)} a second`;
  return `${words} in ${seconds < 60 ? seconds.toFixed(1) : figure(Math.round(seconds))} seconds: ${speed}`;
}
