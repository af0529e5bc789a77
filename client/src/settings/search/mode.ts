import { count, duration } from "../../lib/wording";
import { fromApi, toLines } from "../lists/entries";
import type { Mode } from "../mode";
import { DIRECTIONS } from "./directions";
import { SearchFields } from "./SearchFields";

const turnsEach = (turns: number | null) =>
  turns ? `${count(turns, "turn")} each` : "Unlimited turns";

export const search: Mode = {
  name: "Word search",
  pitch: "A big grid, a dozen hidden words. Take turns to spot them.",
  colour: "var(--hue-1)",
  passed: "out",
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
    `${size}×${size} grid`,
    seconds ? `${duration(seconds)}${race ? "" : " a turn"}` : "No clock",
    exact ? "Only the list counts" : `${min_length} letters or more`,
    race ? "A race: all at once" : turnsEach(turns),
    clues ? "Clues shown" : `Planted words ${show_words ? "shown" : "hidden"}`,
    ...(directions === "all" ? [] : [`Words run ${DIRECTIONS[directions].phrase}`]),
    ...(lower_case ? ["Lower case"] : []),
    ...(custom_words ? ["The host’s own words"] : []),
  ],
  replay({ settings: { custom_words }, solution }) {
    const planted = solution?.filter((answer) => answer.planted) ?? [];
    return { list: custom_words ? toLines(fromApi(planted)) : undefined };
  },
};
