import type { GameView } from "../../api/types";
import { LiveCountdown } from "../../features/live/LiveCountdown";
import type { Live } from "../../features/live/useLive";
import { goHome } from "../../game/navigation";
import { isOver } from "../../game/state";
import { count } from "../../lib/wording";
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
        <p className="soft centred">Stay here, and it starts by itself.</p>
      )}
      {onPlay && (
        <Button look="primary large" onClick={onPlay}>
          <Icon name="play" />
          {live.phase === "playing" ? "Play" : "Play the next round"}
        </Button>
      )}
      <Problem error={error} />
      {top.length > 0 && (
        <div className="card live-table">
          <RankList label="Standings" rows={top} />
          {neighbours.length > 0 && <RankList label="Around you" rows={neighbours} />}
        </div>
      )}
      {results && <NotableWords results={results} />}
      <div className="what-next">
        <div className="what-else">
          {game && isOver(game) && !game.sealed && (
            <Button onClick={() => openReviewOf(game)}>
              <Icon name="list" />
              Review
            </Button>
          )}
          <Button onClick={goHome}>
            <Icon name="home" />
            Menu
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
        <h1>Live</h1>
        <p className="soft">
          {phase === "results" && players > 0
            ? "How the last round ended"
            : "Two minutes on one board for everybody"}
        </p>
      </div>
    );
  }
  return (
    // Spoken once, when the rank has stopped moving.
    <div className="centred" key={String(!!results)} role={results ? "alert" : undefined}>
      <h1>{placeAmong(me.rank, players)}</h1>
      <p className="soft">
        {count(me.score, "point")}
        {phase === "playing" && " · Others are still playing"}
        {typeof results?.percentile === "number" && ` · Ahead of ${results.percentile}% of players`}
      </p>
    </div>
  );
}
