import type { Settings } from "../../api/types";

type Wording = { label: string; phrase: string; hint: string };

/** How the words of a grid run: as a choice, in a sentence, and above the grid. */
export const DIRECTIONS: Record<Settings["directions"], Wording> = {
  easy: { label: "Across and down", phrase: "across and down", hint: "Across and down" },
  forward: {
    label: "Diagonals too",
    phrase: "across, down and diagonally",
    hint: "Never backwards",
  },
  all: { label: "Backwards too", phrase: "in any direction", hint: "In any direction" },
};
