import type { ScreenProps } from "../game/screen";
import { seatOf } from "../game/state";
import { PlayerName } from "../player/PlayerName";
import { count } from "../ui/wording";

export function People({ game, me }: ScreenProps) {
  const { people, totals, round } = game.room;
  const everyone = [...game.players, ...people.filter(({ id }) => !seatOf(game, id))];
  return (
    <>
      <div className="row spread">
        <h2>Who is here</h2>
        <span className="soft" aria-live="polite">
          {game.players.length} of {count(game.settings.max_players, "seat")}
        </span>
      </div>
      <ul className="people" aria-label="Who is here">
        {everyone.map(({ id, name }, seat) => (
          <li key={id}>
            <PlayerName name={name} seat={seat} isMe={id === me} />
            {id === game.host && <span className="tag">host</span>}
            {id !== game.host && !seatOf(game, id) && <span className="tag">not ready</span>}
            {round > 1 && <span className="people-total">{count(totals[id] ?? 0, "point")}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
