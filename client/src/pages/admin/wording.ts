import { i18n } from "@lingui/core";
import { plural, t } from "@lingui/core/macro";
import type { Schema } from "../../api/types";
import { clockTime, dateAndTime, figure, wordCount } from "../../lib/wording";

const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** "4 Mar 2025, 14:05", in the reader's time zone. */
export function timestamp(at: number): string {
  return dateAndTime(at, { dateStyle: "medium", timeStyle: "short" });
}

/** "3 hours ago". */
export function ago(ms: number): string {
  if (ms < HOUR) return t`Within the hour`;
  return ms < 2 * DAY
    ? plural({ hours: Math.floor(ms / HOUR) }, { one: "# hour ago", other: "# hours ago" })
    : plural({ days: Math.floor(ms / DAY) }, { one: "# day ago", other: "# days ago" });
}

/** "9.0". */
function tenths(amount: number): string {
  return i18n.number(Number(amount.toFixed(1)), { minimumFractionDigits: 1 });
}

/** "12.4 MB". */
export function size(bytes: number): string {
  return bytes < 1e9
    ? t`${{ size: tenths(bytes / 1e6) }} MB`
    : t`${{ size: tenths(bytes / 1e9) }} GB`;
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
  if (word_count < 2 || playing_ms < 100) return wordCount(word_count);
  const seconds = playing_ms / 1000;
  const rate = word_count / seconds;
  const speed =
    rate < 1
      ? t({
          message: `${{ rate: figure(Math.round(60 * rate)) }} a minute`,
          comment: "Words a minute.",
        })
      : t({ message: `${{ rate: tenths(rate) }} a second`, comment: "Words a second." });
  if (seconds < 60) {
    return t({
      message: `${plural({ words: word_count }, { one: "# word", other: "# words" })} in ${{ seconds: tenths(seconds) }} seconds: ${speed}`,
      comment: "{seconds} always has a decimal, as in 9.0. {speed} is like “13.3 a second”.",
    });
  }
  return t`${plural({ words: word_count }, { one: "# word", other: "# words" })} in ${plural({ seconds: Math.round(seconds) }, { one: "# second", other: "# seconds" })}: ${speed}`;
}
