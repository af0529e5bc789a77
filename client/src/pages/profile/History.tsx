import { Link } from "wouter";
import type { GameSummary } from "../../api/types";
import { usePages } from "../../api/usePages";
import { GameLine } from "../../game/GameLine";
import { pastGamePath } from "../../game/navigation";
import { rivalsOf, seatOf } from "../../game/state";
import { day } from "../../lib/wording";
import { RatingChange, useRatings } from "../../player/Rating";
import { PagedList } from "../../ui/PagedList";
import { outcome } from "./outcome";

export function History({ playerId }: { playerId: string }) {
  const pages = usePages("/players/{id}/games", {
    path: { id: playerId },
    query: { limit: 10 },
  });
  return (
    <section className="card snug stack history">
      <h2>History</h2>
      <PagedList pages={pages} none="No finished games yet.">
        {(games) => (
          <ul aria-label="History">
            {games.map((game) => (
              <Row key={game.id} game={game} playerId={playerId} />
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  );
}

type RowProps = { game: GameSummary; playerId: string };

function Row({ game, playerId }: RowProps) {
  const result = outcome(game, playerId);
  const seat = seatOf(game, playerId);
  const isClear = game.source === "daily_clear";
  // A clear is about words, and its points count for nothing.
  const [score, unit] = isClear ? [seat?.word_count, "word"] : [seat?.score, "point"];
  return (
    <li className="game-row" data-won={result === "Won" || undefined}>
      <Link href={pastGamePath(game)} className="game-about">
        <GameLine game={game} company={rivalsOf(game, playerId)} progress={result}>
          <span>{day(game.finished_at ?? game.created_at)}</span>{" "}
          {game.source === "daily" && <span className="tag">daily</span>}
          {game.settings.scoring === "coop" && <span className="tag">co-op</span>}
          {game.assignment_id && <span className="tag">assignment</span>}
          {game.practice && !isClear && !game.assignment_id && game.source !== "live" && (
            <span className="tag">practice</span>
          )}
          {game.source === "quick" && <NewRating game={game} playerId={playerId} />}
        </GameLine>{" "}
        {score !== undefined && (
          <span className="history-score">
            <strong>{score}</strong> <span className="soft">{score === 1 ? unit : `${unit}s`}</span>
          </span>
        )}
      </Link>
    </li>
  );
}

function NewRating({ game, playerId }: RowProps) {
  const point = useRatings(playerId, game.mode).data?.find(({ game_id }) => game_id === game.id);
  return (
    point && (
      <span>
        <span className="spoken-only">rating </span>
        {point.rating} <RatingChange change={point.change} />
      </span>
    )
  );
}
