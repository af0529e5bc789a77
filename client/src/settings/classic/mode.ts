import { boardText } from "../../board/geometry";
import { duration } from "../../lib/wording";
import type { Mode } from "../mode";
import { ClassicFields, ScoringField } from "./ClassicFields";

const SCORINGS = {
  unique: "Shared words cancel out",
  all: "Every word scores",
  coop: "Co-op: one list for the team",
};

export const classic: Mode = {
  name: "Classic",
  pitch: "Three minutes, sixteen dice. How many words can you find?",
  colour: "var(--hue-0)",
  passed: "done",
  ownOptions: ["values", "board", "paths", "scoring", "min_words"],
  Fields: ClassicFields,
  FriendsFields: ScoringField,
  describe: ({ size, seconds, min_length, paths, scoring, custom_board, min_words }) => [
    custom_board ? "A typed-in board" : `${size}×${size} board`,
    seconds ? duration(seconds) : "No clock",
    `${min_length} letters or more`,
    paths === "straight" ? "Straight lines only" : "Trails may bend",
    SCORINGS[scoring],
    ...(min_words ? [`${min_words} common words or more`] : []),
  ],
  replay: ({ settings: { custom_board }, board }) => ({
    board: custom_board ? boardText(board ?? []) : undefined,
  }),
};
