import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { GameView } from "../api/types";
import { linkTo, optionsToReplay } from "../settings/links";
import { CopyLink } from "../ui/CopyLink";
import "./results.css";

export function ShareBoard({ game }: { game: GameView }) {
  const seed = <strong>{game.seed}</strong>;
  return (
    <section className="card stack">
      <h2>
        <Trans>Share this board</Trans>
      </h2>
      {!game.settings.custom_board && (
        <p className="results-seed">
          <Trans comment="The text from which a board is generated">Seed: {seed}</Trans>
        </p>
      )}
      <CopyLink label={t`Link to this board`} path={linkTo(optionsToReplay(game))} />
    </section>
  );
}
