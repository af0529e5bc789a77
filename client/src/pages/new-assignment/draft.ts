/** What the form for a new assignment holds, and what it starts from. */

import type { NewGame } from "../../api/types";
import type { Assignment, Group } from "../../features/groups/queries";
import { comingFriday, toField, weekAfter } from "../../features/groups/times";
import { myLanguage } from "../../settings/boardLanguage";
import { sideThatFits } from "../../settings/lists/gridSize";
import { type Options, optionsOf, WITH_A_LIST } from "../../settings/options";
import { presetOf } from "../../settings/presets";

export type Draft = { title: string; closes: string; tries: string; options: Options };

/** A class's assignment is due before school, and a club's in the evening. */
const CLASS_HOUR = 9;
const CLUB_HOUR = 20;

/** A search at one's own pace, with the words in sight. */
const SEARCH: Options = { mode: "search", seconds: "0", show_words: "yes", exact: WITH_A_LIST };
const CLASS_SEARCH: Options = { ...SEARCH, directions: "easy" };

const SMALLEST_GRID = 8;

export function firstDraft({ roster_count }: Group): Draft {
  return {
    title: "",
    closes: toField(comingFriday(roster_count ? CLASS_HOUR : CLUB_HOUR)),
    tries: "1",
    options: { ...(roster_count ? CLASS_SEARCH : { mode: "classic" }), language: myLanguage() },
  };
}

/** The same settings a week later. The board is new, and a word list must be given again. */
export function draftLike({ title, closes_at, tries, settings }: Assignment, group: Group): Draft {
  // A chosen time is a whole minute. Any other comes from Close now, and is not worth repeating.
  const wasChosen = closes_at % 60_000 === 0;
  const options = optionsOf({ mode: settings.mode, settings });
  return {
    title: nextTitle(title),
    closes: wasChosen ? toField(weekAfter(closes_at)) : firstDraft(group).closes,
    tries: String(tries),
    options: {
      ...options,
      exact: settings.exact ? WITH_A_LIST : undefined,
      // The next list may not fit the last one's grid.
      size: settings.custom_words ? undefined : options.size,
    },
  };
}

/** "Week 10" after "Week 9". Any other title gives way to the usual one, which has its date. */
function nextTitle(title: string): string {
  const [, start, number] = /^(\D*\s)(\d{1,3})$/.exec(title) ?? [];
  return start ? `${start}${Number(number) + 1}` : "";
}

/** A change of game clears the options, so on a change to a search its defaults are put back. */
export function withSearchDefaults(before: Options, next: Options, group: Group): Options {
  const begins = presetOf(next) === "search" && presetOf(before) !== "search";
  if (!begins) return next;
  const chosen = Object.fromEntries(Object.entries(next).filter(([, value]) => value));
  return { ...(group.roster_count ? CLASS_SEARCH : SEARCH), ...chosen, seconds: SEARCH.seconds };
}

/** Unless a size was chosen, the grid is made to fit the list. */
export function withGridThatFits(game: NewGame): NewGame {
  if (game.size != null || !game.words?.length) return game;
  const words = game.words.map((it) => (typeof it === "string" ? it : it.word));
  return { ...game, size: sideThatFits(words, SMALLEST_GRID) };
}
