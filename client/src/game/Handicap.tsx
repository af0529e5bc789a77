import { plural, t } from "@lingui/core/macro";
import type { GameView } from "../api/types";

/** A player's handicap, which everyone sees beside their name. */
export function Handicap({ game, player }: { game: GameView; player: string }) {
  const handicap = game.room.handicaps[player];
  if (!handicap || game.mode !== "classic") return null;
  const { min_length, keeps_words } = handicap;
  return (
    <span className="tag handicap">
      {[
        min_length && plural({ shortest: min_length }, { one: "#+ letters", other: "#+ letters" }),
        keeps_words &&
          t({
            message: "keeps words",
            comment: "A handicap: this player’s words are never cancelled",
          }),
      ]
        .filter(Boolean)
        .join(", ")}
    </span>
  );
}
