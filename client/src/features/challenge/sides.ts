import type { GameView, PlayerRow, Schema, Tally } from "../../api/types";
import { seatHue, wordsOf } from "../../game/state";

/** One player's part in a challenge. */
export type Side = Pick<Schema<"Side">, "name" | "score" | "words"> & {
  tally: Tally | undefined;
  isMe: boolean;
  colour: string;
};

export function sideOf(game: GameView, row: PlayerRow, me: string | undefined): Side {
  const { id, name, score } = row;
  return {
    name,
    score,
    words: wordsOf(game, id),
    tally: game.tallies[id],
    isMe: id === me,
    colour: seatHue(game, id),
  };
}
