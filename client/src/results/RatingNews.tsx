import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { isServerBot } from "../player/names";
import { RatingChange, useRatings } from "../player/Rating";
import { hasAccount, useMe } from "../player/session";
import "./rating.css";

/** The server lists a player's ratings this far back. */
const LISTED_RATINGS = 200;

/** What a finished quick match did to the viewer's rating. */
export function RatingNews({ game }: { game: GameView }) {
  const me = useMe();
  return (
    <div className="rating-news centred" aria-live="polite">
      {hasAccount(me) ? (
        <Change game={game} playerId={me.id} />
      ) : (
        <p className="soft">
          <Trans>
            <Link href="/sign-up">Sign up</Link> to earn a rating. You keep your games.
          </Trans>
        </p>
      )}
    </div>
  );
}

function Change({ game, playerId }: { game: GameView; playerId: string }) {
  const { data: ratings, isFetchedAfterMount } = useRatings(playerId, game.mode);
  const point = ratings?.find(({ game_id }) => game_id === game.id);
  if (point) {
    return (
      <Link href="/me" className="card">
        <span className="soft">
          <Trans>Your rating</Trans>
        </span>{" "}
        <strong>{point.rating}</strong> <RatingChange change={point.change} />
      </Link>
    );
  }
  if (game.players.some(isServerBot)) {
    return (
      <p className="soft">
        <Trans>A match with a bot is not rated.</Trans>
      </p>
    );
  }
  const isSure = isFetchedAfterMount && ratings && ratings.length < LISTED_RATINGS;
  return (
    isSure && (
      <p className="soft">
        <Trans>This match was not rated.</Trans>
      </p>
    )
  );
}
