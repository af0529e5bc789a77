import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { GameView } from "../../api/types";
import { LiveCountdown } from "../../features/live/LiveCountdown";
import type { Live } from "../../features/live/useLive";
import { goHome } from "../../game/navigation";
import { isOver } from "../../game/state";
import { percent, pointCount } from "../../lib/wording";
import { ReportButton } from "../../player/reporting/ReportButton";
import { openReviewOf } from "../../results/pages";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { NotableWords } from "./NotableWords";
import { RankList } from "./RankList";
import { belowTop, placeAmong, rivalsAmong } from "./ranking";
import "../../results/outcome.css";

type Props = {
  live: Live;
  /** The viewer's game in this round. */
  game: GameView | undefined;
  /** Given if the viewer will play only by asking to. */
  onPlay: (() => void) | undefined;
  error: Error | null;
};

/** How the round went, or how it stands for somebody who is not at the board. */
export function LiveResults({ live, game, onPlay, error }: Props) {
  const { top, results } = live;
  const neighbours = belowTop(top, results?.around ?? []);
  return (
    <div className="stack outcome live-results">
      <Headline live={live} />
      <LiveCountdown live={live} />
      {!onPlay && !live.me && live.phase === "results" && (
        <p className="soft centred">
          <Trans>Stay here, and it starts by itself.</Trans>
        </p>
      )}
      {onPlay && (
        <Button look="primary large" onClick={onPlay}>
          <Icon name="play" />
          {live.phase === "playing" ? t`Play` : t`Play the next round`}
        </Button>
      )}
      <Problem error={error} />
      {top.length > 0 && (
        <div className="card live-table">
          <RankList label={t`Standings`} rows={top} />
          {neighbours.length > 0 && <RankList label={t`Around you`} rows={neighbours} />}
        </div>
      )}
      {results && <NotableWords results={results} />}
      <div className="what-next">
        <div className="what-else">
          {game && isOver(game) && !game.sealed && (
            <Button onClick={() => openReviewOf(game)}>
              <Icon name="list" />
              <Trans comment="Button: look over the round's words">Review</Trans>
            </Button>
          )}
          <Button onClick={goHome}>
            <Icon name="home" />
            <Trans>Home</Trans>
          </Button>
        </div>
      </div>
      <ReportButton people={rivalsAmong([...top, ...neighbours])} gameId={game?.id} />
    </div>
  );
}

function Headline({ live: { phase, me, players, results } }: { live: Live }) {
  if (!me) {
    return (
      <div className="centred">
        <h1>
          <Trans context="game mode">Live</Trans>
        </h1>
        <p className="soft">
          {phase === "results" && players > 0
            ? t`How the last round ended`
            : t`Two minutes on one board for everybody`}
        </p>
      </div>
    );
  }
  return (
    // Spoken once, when the rank has stopped moving.
    <div className="centred" key={String(!!results)} role={results ? "alert" : undefined}>
      <h1>{placeAmong(me.rank, players)}</h1>
      <p className="soft">
        {pointCount(me.score)}
        {phase === "playing" && ` · ${t`Others are still playing`}`}
        {typeof results?.percentile === "number" &&
          ` · ${t`Ahead of ${{ percentage: percent(results.percentile / 100) }} of players`}`}
      </p>
    </div>
  );
}
