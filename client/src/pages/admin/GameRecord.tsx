import { Fragment, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { pastGamePath } from "../../game/navigation";
import { count } from "../../lib/wording";
import { MODES } from "../../settings/modes";
import { ActionButton } from "./ActionButton";
import { FirstFew } from "./FirstFew";
import { NameLink } from "./NameLink";
import { moment, pace } from "./wording";

type Game = Schema<"GameRecord">;

const SOURCES: Record<Game["source"], string> = {
  solo: "Solo game",
  room: "Round in a room",
  quick: "Quick match",
  quick_rematch: "Rematch",
  daily: "Daily board",
  daily_clear: "Clearing a daily board",
  challenge: "Challenge",
  practice: "Practice",
  assignment: "Assignment",
  live: "Live round",
};

type Props = { game: Game; playerId: string; children: ReactNode };

/** One player's part in a game, and what an operator can do about it. `children` are their words. */
export function GameRecord({ game, playerId, children }: Props) {
  const own = game.parts.find(({ player }) => player.id === playerId);
  const others = game.parts.filter((part) => part !== own);
  const path = { id: game.id };
  // Its button stays once the flag is cleared, or Void would slide under a finger that taps twice.
  const [wasFlagged, setWasFlagged] = useState(false);
  if (own?.flagged && !wasFlagged) setWasFlagged(true);
  return (
    <>
      <div>
        <h2>
          <Link href={pastGamePath(game)}>{SOURCES[game.source]}</Link>{" "}
          {own?.flagged && <span className="tag admin-mark">flagged</span>}{" "}
          {game.practice && game.source !== "live" && <span className="tag">practice</span>}{" "}
          {game.void && <span className="tag admin-mark">void</span>}
        </h2>
        <p className="soft small">
          {MODES[game.mode].name} · {game.finished_at ? moment(game.finished_at) : "Not finished"}
        </p>
      </div>
      <p className="admin-pace">
        {own ? (
          <>
            <strong>{pace(own)}</strong>, for {count(own.score, "point")}.
          </>
        ) : (
          "They did not play in it."
        )}
      </p>
      {others.length > 0 && <Others parts={others} />}
      {own && children}
      {game.finished_at !== null && (
        <>
          <p className="small">
            {game.void
              ? "It is out of everybody’s records."
              : "Voiding takes it out of everybody’s records."}
            <RatingsReturned game={game} />
            {own?.flagged &&
              !game.void &&
              " The flag keeps it off the leaderboards and out of their rating until it is cleared."}
          </p>
          <div className="row admin-actions">
            <ActionButton
              look="danger"
              disabled={game.void}
              send={() => request("POST", "/admin/games/{id}/void", { path })}
            >
              {game.void ? "Voided" : "Void the game"}
            </ActionButton>
            {wasFlagged && (
              <ActionButton
                disabled={!own?.flagged}
                send={() =>
                  request("POST", "/admin/games/{id}/clear", { path, body: { player: playerId } })
                }
              >
                {own?.flagged ? "Clear the flag" : "Flag cleared"}
              </ActionButton>
            )}
          </div>
        </>
      )}
    </>
  );
}

function Others({ parts }: { parts: Schema<"Part">[] }) {
  return (
    <FirstFew items={parts} few={3} noun="rival">
      {(shown) => (
        <ul className="soft small" aria-label="Rivals">
          {shown.map((part) => (
            <li key={part.player.id}>
              <NameLink player={part.player} /> had {pace(part)}, for {count(part.score, "point")}.
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

/** A flagged player's own rating has not moved. */
function RatingsReturned({ game }: { game: Game }) {
  const [gets, loses] = game.void ? ["got back", "lost"] : ["gets back", "loses"];
  return game.parts.map(
    ({ player, rating_change: change, flagged }) =>
      !!change &&
      !flagged && (
        <Fragment key={player.id}>
          {" "}
          <bdi>{player.name}</bdi> {change < 0 ? gets : loses}{" "}
          {count(Math.abs(change), "rating point")}.
        </Fragment>
      ),
  );
}
