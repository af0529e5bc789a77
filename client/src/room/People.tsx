import { useRef } from "react";
import type { ScreenProps } from "../game/screen";
import { seatOf } from "../game/state";
import { PlayerName } from "../player/PlayerName";
import { count } from "../ui/wording";
import { RemoveBot } from "./Bots";

export function People({ game, me }: ScreenProps) {
  const { people, totals, round } = game.room;
  const everyone = [...game.players, ...people.filter(({ id }) => !seatOf(game, id))];
  const mayRemove = game.host === me && game.status === "open";
  const list = useRef<HTMLUListElement>(null);
  return (
    <>
      <div className="row spread">
        <h2>Who is here</h2>
        <span className="soft" aria-live="polite">
          {game.players.length} of {count(game.settings.max_players, "seat")}
        </span>
      </div>
      <ul className="people" aria-label="Who is here" ref={list} tabIndex={-1}>
        {everyone.map(({ id, name, bot }, seat) => (
          <li key={id}>
            <PlayerName person={{ id, name, bot }} seat={seat} isMe={id === me} linked />
            {id === game.host && <span className="tag">host</span>}
            {id !== game.host && !bot && !seatOf(game, id) && (
              <span className="tag">not ready</span>
            )}
            {round > 1 && <span className="people-total">{count(totals[id] ?? 0, "point")}</span>}
            {bot && mayRemove && (
              <RemoveBot gameId={game.id} bot={{ id, name }} onGone={() => list.current?.focus()} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
