import { count, duration } from "../../lib/wording";
import type { Mode } from "../mode";
import { SearchFields } from "./SearchFields";

const turnsEach = (turns: number | null) =>
  turns ? `${count(turns, "turn")} each` : "Unlimited turns";

export const search: Mode = {
  name: "Word search",
  pitch: "A big grid, a dozen hidden words. Take turns to spot them.",
  colour: "var(--hue-1)",
  passed: "out",
  ownOptions: ["words", "show_words", "turns", "race"],
  Fields: SearchFields,
  describe: ({ size, seconds, min_length, turns, custom_words, show_words, race }) => [
    `${size}×${size} grid`,
    seconds ? `${duration(seconds)}${race ? "" : " a turn"}` : "No clock",
    `${min_length} letters or more`,
    race ? "A race: all at once" : turnsEach(turns),
    show_words ? "Planted words shown" : "Planted words hidden",
    ...(custom_words ? ["The host’s own words"] : []),
  ],
  replay({ settings: { custom_words }, solution }) {
    const planted = solution?.filter((answer) => answer.planted).map(({ word }) => word);
    return { words: custom_words ? planted?.join(", ") : undefined };
  },
};
