import { useRef } from "react";
import type { RoomTotals } from "../../api/types";
import { count } from "../../lib/wording";
import { isServerBot } from "../../player/names";
import { PlayerName } from "../../player/PlayerName";
import { SkipNames } from "../../player/SkipNames";
import "../../game/standings.css";

export function Totals({ room, players, me }: RoomTotals & { me: string | undefined }) {
  const list = useRef<HTMLOListElement>(null);
  if (room.rounds === 0) {
    return <p className="card soft centred">Rounds and totals show here after the first round.</p>;
  }
  return (
    <section className="card snug stack">
      <h2>
        Totals <span className="soft">after {count(room.rounds, "round")}</span>
      </h2>
      <SkipNames list={list} names={players.length} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <ol className="standings room-totals" aria-label="Totals" ref={list} tabIndex={0}>
        {players.map((row) => (
          <li key={row.id} data-me={row.id === me || undefined}>
            <span className="standing-rank" data-medal={row.total > 0 ? row.rank : undefined}>
              {row.rank}
            </span>
            <span className="standing-name">
              <PlayerName person={row} among={players} isMe={row.id === me} linked />
              {!row.member && !isServerBot(row) && <span className="tag">left</span>}
            </span>
            <strong className="standing-score">
              {row.total}
              <span className="spoken-only"> {row.total === 1 ? "point" : "points"}</span>
            </strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
