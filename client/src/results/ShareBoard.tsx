import type { GameView } from "../api/types";
import { linkTo, optionsToReplay } from "../settings/links";
import { CopyLink } from "../ui/CopyLink";
import "./results.css";

export function ShareBoard({ game }: { game: GameView }) {
  return (
    <section className="card stack">
      <h2>Share this board</h2>
      {!game.settings.custom_board && (
        <p className="results-seed">
          Seed: <strong>{game.seed}</strong>
        </p>
      )}
      <CopyLink label="Link to this board" path={linkTo(optionsToReplay(game))} />
    </section>
  );
}
