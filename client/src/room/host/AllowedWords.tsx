import type { GameView } from "../../api/types";

export function AllowedWords({ game }: { game: GameView }) {
  if (game.allowed.length === 0) return null;
  return (
    <p className="centred" role="status">
      The host allowed <strong>{game.allowed.join(", ").toUpperCase()}</strong>
    </p>
  );
}
