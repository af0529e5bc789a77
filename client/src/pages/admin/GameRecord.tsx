import { ph, plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { pastGamePath } from "../../game/navigation";
import { MODES } from "../../settings/modes";
import { FirstFew } from "../../ui/FirstFew";
import { ActionButton } from "./ActionButton";
import { NameLink } from "./NameLink";
import { pace, timestamp } from "./wording";

type Game = Schema<"GameRecord">;

const SOURCES: Record<Game["source"], string> = {
  solo: t`Solo game`,
  room: t`Round in a room`,
  quick: t`Quick match`,
  quick_rematch: t({ message: "Rematch", context: "kind of game" }),
  daily: t`Daily board`,
  daily_clear: t({
    message: "Clearing a daily board",
    comment: "A kind of game: finding all of its words.",
  }),
  challenge: t({ message: "Challenge", context: "kind of game" }),
  practice: t({ message: "Practice", context: "kind of game" }),
  assignment: t`Assignment`,
  live: t`Live round`,
};

type Props = { game: Game; playerId: string; children: ReactNode };

/** One player's part in a game, and what an operator can do about it. `children` are their words. */
export function GameRecord({ game, playerId, children }: Props) {
  const own = game.parts.find(({ player }) => player.id === playerId);
  const others = game.parts.filter((part) => part !== own);
  const path = { id: game.id };
  // Clear the flag keeps its place afterwards, so that a double tap cannot land on Void.
  const [wasFlagged, setWasFlagged] = useState(false);
  if (own?.flagged && !wasFlagged) setWasFlagged(true);
  return (
    <>
      <div>
        <h2>
          <Link href={pastGamePath(game)}>{SOURCES[game.source]}</Link>{" "}
          {own?.flagged && (
            <span className="tag admin-mark">
              <Trans context="a game">flagged</Trans>
            </span>
          )}{" "}
          {game.practice && game.source !== "live" && (
            <span className="tag">
              <Trans>practice</Trans>
            </span>
          )}{" "}
          {game.void && (
            <span className="tag admin-mark">
              <Trans context="a game">void</Trans>
            </span>
          )}
        </h2>
        <p className="soft small">
          {MODES[game.mode].name} ·{" "}
          {game.finished_at
            ? timestamp(game.finished_at)
            : t({ message: "Not finished", context: "a game" })}
        </p>
      </div>
      <p>{own ? <OwnPart part={own} /> : t`They did not play in it.`}</p>
      {others.length > 0 && <Others parts={others} />}
      {own && children}
      {game.finished_at !== null && (
        <>
          <p className="small">
            {game.void
              ? t({ message: "It is out of everybody’s records.", comment: "“It” is a game." })
              : t({
                  message: "Voiding takes it out of everybody’s records.",
                  comment: "“It” is a game.",
                })}
            <RatingsReturned game={game} />
            {own?.flagged &&
              !game.void &&
              ` ${t`The flag keeps it off the leaderboards and out of their rating until it is cleared.`}`}
          </p>
          <div className="row admin-actions">
            <ActionButton
              look="danger"
              disabled={game.void}
              send={() => request("POST", "/admin/games/{id}/void", { path })}
            >
              {game.void ? t({ message: "Voided", comment: "Of a game." }) : t`Void the game`}
            </ActionButton>
            {wasFlagged && (
              <ActionButton
                disabled={!own?.flagged}
                send={() =>
                  request("POST", "/admin/games/{id}/clear", { path, body: { player: playerId } })
                }
              >
                {own?.flagged
                  ? t({
                      message: "Clear the flag",
                      comment: "A flag marks a game as suspected cheating.",
                    })
                  : t`Flag cleared`}
              </ActionButton>
            )}
          </div>
        </>
      )}
    </>
  );
}

function OwnPart({ part }: { part: Schema<"Part"> }) {
  const points = part.score;
  return (
    <Trans comment="{pace} is like “120 words in 9.0 seconds: 13.3 a second”.">
      <strong>{ph({ pace: pace(part) })}</strong>, for{" "}
      <Plural value={points} one="# point" other="# points" />.
    </Trans>
  );
}

function RivalPart({ part }: { part: Schema<"Part"> }) {
  const player = <NameLink player={part.player} />;
  const points = part.score;
  return (
    <Trans comment="{pace} is like “120 words in 9.0 seconds: 13.3 a second”.">
      {player} had {ph({ pace: pace(part) })}, for{" "}
      <Plural value={points} one="# point" other="# points" />.
    </Trans>
  );
}

function Others({ parts }: { parts: Schema<"Part">[] }) {
  return (
    <FirstFew
      items={parts}
      few={3}
      allLabel={plural(
        { rivals: parts.length },
        { one: "Show all # rival", other: "Show all # rivals" },
      )}
    >
      {(shown) => (
        <ul className="soft small" aria-label={t`Rivals`}>
          {shown.map((part) => (
            <li key={part.player.id}>
              <RivalPart part={part} />
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

/** A flagged player's own rating has not moved. */
function RatingsReturned({ game }: { game: Game }) {
  return game.parts.map(
    ({ player, rating_change: change, flagged }) =>
      !!change &&
      !flagged && (
        <Fragment key={player.id}>
          {" "}
          <RatingReturned name={player.name} change={change} isDone={game.void} />
        </Fragment>
      ),
  );
}

function RatingReturned(props: { name: string; change: number; isDone: boolean }) {
  const name = <bdi>{props.name}</bdi>;
  const points = Math.abs(props.change);
  if (props.change < 0) {
    return props.isDone ? (
      <Trans>
        {name} got back <Plural value={points} one="# rating point" other="# rating points" />.
      </Trans>
    ) : (
      <Trans>
        {name} gets back <Plural value={points} one="# rating point" other="# rating points" />.
      </Trans>
    );
  }
  return props.isDone ? (
    <Trans>
      {name} lost <Plural value={points} one="# rating point" other="# rating points" />.
    </Trans>
  ) : (
    <Trans>
      {name} loses <Plural value={points} one="# rating point" other="# rating points" />.
    </Trans>
  );
}
