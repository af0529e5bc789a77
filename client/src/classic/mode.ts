import type { Mode } from "../modes/mode";
import { duration } from "../ui/wording";
import { ClassicFields, ScoringField } from "./ClassicFields";

export const classic: Mode = {
  name: "Classic",
  pitch: "Three minutes, sixteen dice. How many words can you find?",
  colour: "var(--hue-0)",
  passed: "done",
  ownOptions: ["board", "paths", "scoring"],
  Fields: ClassicFields,
  FriendsFields: ScoringField,
  describe: ({ size, seconds, min_length, paths, scoring, custom_board }) => [
    custom_board ? "A typed-in board" : `${size}×${size} board`,
    seconds ? duration(seconds) : "No clock",
    `${min_length} letters or more`,
    paths === "straight" ? "Straight lines only" : "Trails may bend",
    scoring === "unique" ? "Shared words cancel out" : "Every word scores",
  ],
  replay: ({ settings: { custom_board, paths }, board }) => ({
    paths,
    board: custom_board ? board?.map((row) => row.join(" ")).join(" / ") : undefined,
  }),
};
