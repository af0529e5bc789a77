import type { GameView } from "../api/types";

/** A player's handicap, which everyone sees beside their name. */
export function Handicap({ game, player }: { game: GameView; player: string }) {
  const handicap = game.room.handicaps[player];
  if (!handicap || game.mode !== "classic") return null;
  const { min_length, keeps_words } = handicap;
  return (
    <span className="tag handicap">
      {[min_length && `${min_length}+ letters`, keeps_words && "keeps words"]
        .filter(Boolean)
        .join(", ")}
    </span>
  );
}
