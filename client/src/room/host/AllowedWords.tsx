import { Trans } from "@lingui/react/macro";
import type { GameView } from "../../api/types";

export function AllowedWords({ game }: { game: GameView }) {
  if (game.allowed.length === 0) return null;
  const words = game.allowed.join(", ").toUpperCase();
  return (
    <p className="centred" role="status">
      <Trans>
        The host allowed <strong>{words}</strong>
      </Trans>
    </p>
  );
}
