/** What the form for a new assignment holds, and what it starts from. */
import type { Assignment, Group } from "../../features/groups/queries";
import { comingFriday, toField, weekAfter } from "../../features/groups/times";
import { type Options, optionsOf, WITH_A_LIST } from "../../settings/options";
import { presetOf } from "../../settings/presets";

export type Draft = { title: string; closes: string; tries: string; options: Options };

/** A class's work is due before school, and a club's in the evening. */
const CLASS_HOUR = 9;
const CLUB_HOUR = 20;

/** A search at one's own pace, with the words in sight. */
const SEARCH: Options = { mode: "search", seconds: "0", show_words: "yes", exact: WITH_A_LIST };

export function firstDraft({ roster_count }: Group): Draft {
  return {
    title: "",
    closes: toField(comingFriday(roster_count ? CLASS_HOUR : CLUB_HOUR)),
    tries: "1",
    options: roster_count ? SEARCH : { mode: "classic" },
  };
}

/** The same settings a week later. The board is new, and a word list must be given again. */
export function draftLike({ title, closes_at, tries, settings }: Assignment): Draft {
  const options = optionsOf({ mode: settings.mode, settings });
  return {
    title: nextTitle(title),
    closes: toField(weekAfter(closes_at)),
    tries: String(tries),
    options: { ...options, exact: settings.exact ? WITH_A_LIST : undefined },
  };
}

/** "Week 10" after "Week 9". Any other title gives way to the usual one, which has its date. */
function nextTitle(title: string): string {
  const [, start, number] = /^(\D*\s)(\d{1,3})$/.exec(title) ?? [];
  return start ? `${start}${Number(number) + 1}` : "";
}

/** A search starts with no clock, which a change of game would otherwise clear. */
export function withSearchDefaults(before: Options, next: Options): Options {
  const begins = presetOf(next) === "search" && presetOf(before) !== "search";
  return begins ? { ...SEARCH, ...next, seconds: SEARCH.seconds } : next;
}
