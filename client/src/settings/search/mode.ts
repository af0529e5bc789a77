import { plural, t } from "@lingui/core/macro";
import { duration } from "../../lib/wording";
import { fromApi, toLines } from "../lists/entries";
import type { Mode } from "../mode";
import { DIRECTIONS } from "./directions";
import { SearchFields } from "./SearchFields";

const turnsEach = (turns: number | null) =>
  turns ? plural(turns, { one: "# turn each", other: "# turns each" }) : t`Unlimited turns`;

function clock(seconds: number, race: boolean): string {
  if (race) return duration(seconds);
  const minutes = seconds / 60;
  return Number.isInteger(minutes)
    ? plural(minutes, { one: "# minute a turn", other: "# minutes a turn" })
    : plural(seconds, { one: "# second a turn", other: "# seconds a turn" });
}

const plantedWords = (areShown: boolean) =>
  areShown ? t`Planted words shown` : t`Planted words hidden`;

export const search: Mode = {
  name: t`Word search`,
  pitch: t`A big grid, a dozen hidden words. Take turns to spot them.`,
  colour: "var(--hue-1)",
  passed: t({
    message: "out",
    context: "player’s state",
    comment: "Said of a player who gets no more turns",
  }),
  ownOptions: [
    "words",
    "list",
    "exact",
    "directions",
    "show_words",
    "clues",
    "lower_case",
    "turns",
    "race",
  ],
  Fields: SearchFields,
  describe: ({
    size,
    seconds,
    min_length,
    turns,
    custom_words,
    show_words,
    race,
    exact,
    directions,
    clues,
    lower_case,
  }) => [
    t`${size}×${size} grid`,
    seconds ? clock(seconds, race) : t`No clock`,
    exact
      ? t`Only the list counts`
      : plural({ letters: min_length }, { one: "# letter or more", other: "# letters or more" }),
    race ? t`A race: all at once` : turnsEach(turns),
    clues ? t`Clues shown` : plantedWords(show_words),
    ...(directions === "all" ? [] : [DIRECTIONS[directions].tag]),
    ...(lower_case ? [t`Lower case`] : []),
    ...(custom_words ? [t`The host’s own words`] : []),
  ],
  replay({ settings: { custom_words }, solution }) {
    const planted = solution?.filter((answer) => answer.planted) ?? [];
    return { list: custom_words ? toLines(fromApi(planted)) : undefined };
  },
};
