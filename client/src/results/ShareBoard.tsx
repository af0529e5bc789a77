import type { GameView } from "../api/types";
import { useDaily } from "../daily/today";
import { linkTo, optionsToReplay } from "../options/options";
import { CopyLink } from "../ui/CopyLink";
import { ghostOf } from "./summary";

/** Absent wherever the link could give today's daily board away, as a challenge's might. */
export function ShareBoard({ game }: { game: GameView }) {
  const today = useDaily(!!game.daily).data?.date;
  if (ghostOf(game) || (game.daily && (!today || today === game.daily))) return null;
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
