import { plural, t } from "@lingui/core/macro";
import { boardText } from "../../board/geometry";
import { duration } from "../../lib/wording";
import type { Mode } from "../mode";
import { ClassicFields, ScoringField } from "./ClassicFields";

const SCORINGS = {
  unique: t`Shared words cancel out`,
  all: t`Every word scores`,
  coop: t`Co-op: one list for the team`,
};

export const classic: Mode = {
  name: t`Classic`,
  pitch: t`Three minutes, sixteen dice. How many words can you find?`,
  colour: "var(--hue-0)",
  passed: t({
    message: "done",
    context: "player’s state",
    comment: "Said of a player who has finished the round",
  }),
  ownOptions: ["values", "board", "paths", "scoring", "min_words"],
  Fields: ClassicFields,
  FriendsFields: ScoringField,
  describe: ({ size, seconds, min_length, paths, scoring, custom_board, min_words }) => [
    custom_board ? t`A typed-in board` : t`${size}×${size} board`,
    seconds ? duration(seconds) : t`No clock`,
    plural({ letters: min_length }, { one: "# letter or more", other: "# letters or more" }),
    paths === "straight" ? t`Straight lines only` : t`Trails may bend`,
    SCORINGS[scoring],
    ...(min_words
      ? [
          plural(
            { words: min_words },
            { one: "# common word or more", other: "# common words or more" },
          ),
        ]
      : []),
  ],
  replay: ({ settings: { custom_board }, board }) => ({
    board: custom_board ? boardText(board ?? []) : undefined,
  }),
};
