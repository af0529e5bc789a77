import { ph, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useRef } from "react";
import type { RoomTotals } from "../../api/types";
import { figure } from "../../lib/wording";
import { isServerBot } from "../../player/names";
import { PlayerName } from "../../player/PlayerName";
import { SkipNames } from "../../player/SkipNames";
import "../../game/standings.css";

export function Totals({ room, players, me }: RoomTotals & { me: string | undefined }) {
  const list = useRef<HTMLOListElement>(null);
  const { rounds } = room;
  if (rounds === 0) {
    return (
      <p className="card soft centred">
        <Trans>Rounds and totals show here after the first round.</Trans>
      </p>
    );
  }
  return (
    <section className="card snug stack">
      <h2>
        <Trans>
          Totals{" "}
          <span className="soft">
            after <Plural value={rounds} one="# round" other="# rounds" />
          </span>
        </Trans>
      </h2>
      <SkipNames list={list} names={players.length} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <ol className="standings room-totals" aria-label={t`Totals`} ref={list} tabIndex={0}>
        {players.map((row) => (
          <li key={row.id} data-me={row.id === me || undefined}>
            <span className="standing-rank" data-medal={row.total > 0 ? row.rank : undefined}>
              {row.rank}
            </span>
            <span className="standing-name">
              <PlayerName person={row} among={players} isMe={row.id === me} linked />
              {!row.member && !isServerBot(row) && (
                <span className="tag">
                  <Trans context="player’s state">left</Trans>
                </span>
              )}
            </span>
            <Score points={row.total} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Score({ points }: { points: number }) {
  return (
    <strong className="standing-score">
      <Trans>
        {ph({ score: figure(points) })}
        <span className="spoken-only">
          {" "}
          <Plural value={points} one="point" other="points" />
        </span>
      </Trans>
    </strong>
  );
}
