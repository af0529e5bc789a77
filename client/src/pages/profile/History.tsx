import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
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
      <h2>
        <Trans>History</Trans>
      </h2>
      <PagedList pages={pages} none={t`No finished games yet.`}>
        {(games) => (
          <ul aria-label={t`History`}>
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
  const { text, isWin } = outcome(game, playerId);
  const seat = seatOf(game, playerId);
  const isClear = game.source === "daily_clear";
  // A clear is about words, and its points count for nothing.
  const score = isClear ? seat?.word_count : seat?.score;
  return (
    <li className="game-row" data-won={isWin || undefined}>
      <Link href={pastGamePath(game)} className="game-about">
        <GameLine game={game} company={rivalsOf(game, playerId)} progress={text}>
          <span>{day(game.finished_at ?? game.created_at)}</span>{" "}
          {game.source === "daily" && (
            <span className="tag">
              <Trans context="kind of game">daily</Trans>
            </span>
          )}
          {game.settings.scoring === "coop" && (
            <span className="tag">
              <Trans>co-op</Trans>
            </span>
          )}
          {game.assignment_id && (
            <span className="tag">
              <Trans>assignment</Trans>
            </span>
          )}
          {game.practice && !isClear && !game.assignment_id && game.source !== "live" && (
            <span className="tag">
              <Trans comment="A tag on a game that counts for no records">practice</Trans>
            </span>
          )}
          {game.source === "quick" && <NewRating game={game} playerId={playerId} />}
        </GameLine>{" "}
        {score !== undefined && (
          <span className="history-score">
            {isClear ? (
              <Trans>
                <strong>{score}</strong>{" "}
                <span className="soft">
                  <Plural value={score} one="word" other="words" />
                </span>
              </Trans>
            ) : (
              <Trans>
                <strong>{score}</strong>{" "}
                <span className="soft">
                  <Plural value={score} one="point" other="points" />
                </span>
              </Trans>
            )}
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
        <span className="spoken-only">{t`rating`} </span>
        {point.rating} <RatingChange change={point.change} />
      </span>
    )
  );
}
