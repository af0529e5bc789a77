import { plural, t } from "@lingui/core/macro";
import { useRef } from "react";
import type { GameView, PlayerRow } from "../api/types";
import { clockTime, figure, wordCount } from "../lib/wording";
import { PlayerName } from "../player/PlayerName";
import { SkipNames } from "../player/SkipNames";
import { MODES } from "../settings/modes";
import { Handicap } from "./Handicap";
import type { ScreenProps } from "./screenProps";
import { runningTotal } from "./series";
import { standings } from "./standings";
import { isTurnOf } from "./state";
import "./standings.css";

export function StandingsList({ game, me }: ScreenProps) {
  const finished = game.status === "finished";
  const list = useRef<HTMLOListElement>(null);
  return (
    <>
      {finished && <SkipNames list={list} names={game.players.length} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <ol className="standings" aria-label={t`Standings`} ref={list} tabIndex={0}>
        {standings(game).map((row) => (
          <li
            key={row.id}
            data-me={row.id === me || undefined}
            data-out={(!finished && row.out) || undefined}
            aria-current={isTurnOf(game, row.id) || undefined}
          >
            {/* A team has no places. */}
            {!game.goal && (
              <span
                className="standing-rank"
                data-medal={finished && row.score > 0 ? row.rank : undefined}
              >
                {row.rank}
              </span>
            )}
            <span className="standing-name">
              <PlayerName
                person={row}
                among={game.room.people}
                isMe={row.id === me}
                linked={finished}
              />
              <Handicap game={game} player={row.id} />
            </span>
            <span className="standing-note soft">
              {noteOn(row, game)}
              {row.race_ms !== null && (
                <span className="standing-time"> {raceTime(row.race_ms)}</span>
              )}
              {finished && <Total text={runningTotal(game, row.id)} />}
            </span>
            {/* The key replays the animation at each new score. */}
            <strong className="standing-score" key={row.score}>
              {figure(row.score)}
              <span className="spoken-only"> {pointsUnit(row.score)}</span>
            </strong>
          </li>
        ))}
      </ol>
    </>
  );
}

function Total({ text }: { text: string | null }) {
  if (!text) return null;
  return (
    <>
      {" · "}
      <span className="standing-total">{text}</span>
    </>
  );
}

function raceTime(ms: number): string {
  const time = clockTime(Math.floor(ms / 1000));
  return t({ message: `in ${time}`, comment: "How long a player took: 8 words in 1:05" });
}

/** Read out after a score. */
function pointsUnit(points: number): string {
  return t({
    message: plural(points, { one: "point", other: "points" }),
    comment: "Read out after the number",
  });
}

/** How many words the player found, and how their round ended. */
function noteOn(row: PlayerRow, { status, settings, mode }: GameView): string {
  if (row.removed) return t`Removed by the host`;
  if (row.absent) return t`Did not play`;
  const words = wordCount(row.word_count);
  if (status === "finished")
    return row.walked_out
      ? `${words} · ${t({ message: "left early", context: "player’s state" })}`
      : words;
  if (!row.out) return words;
  if (row.left)
    return `${words} · ${t({ message: "left", context: "player’s state", comment: "Has gone away" })}`;
  return `${words} · ${settings.race ? t({ message: "done", context: "player’s state" }) : MODES[mode].passed}`;
}
