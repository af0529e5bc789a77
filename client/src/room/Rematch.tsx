import { Link } from "wouter";
import { useGameAction } from "../game/commands";
import { quickMatchPath } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { isInRoom, isStaying, NAME_LIST, seatOf } from "../game/state";
import { useTitle } from "../lib/useTitle";
import { markedName } from "../player/names";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { giveUpSeat } from "./commands";

/** A quick match's rematch, which seats only those who ask for it. */
export function Rematch({ game, me }: ScreenProps) {
  useTitle("Rematch");
  const acting = useGameAction(game.id);
  const { people, awaited } = game.room;
  const isSeated = !!seatOf(game, me);
  const rivals = people.filter(({ id }) => id !== me && isStaying(game, id));
  const undecided = rivals.filter(({ id }) => awaited.includes(id));
  const names = NAME_LIST.format(undecided.map((rival) => markedName(rival, people)));
  const mayAccept = awaited.includes(me ?? "") && rivals.length > 0;
  const mayStart = game.host === me && isSeated && game.players.length > 1;

  function leave() {
    if (isInRoom(game, me)) giveUpSeat(game, me).catch(() => {});
  }

  return (
    <div className="notice stack centred">
      <div className="stack" aria-live="polite">
        <h1>{rivals.length > 0 ? "Rematch" : "Your rival has left"}</h1>
        {names && (
          <p className="soft countdown-rivals">
            Waiting for <bdi>{names}</bdi> to accept…
          </p>
        )}
      </div>
      {(mayAccept || mayStart) && (
        <Button look="primary large" onClick={() => acting.mutate(mayStart ? "start" : "enter")}>
          {mayStart ? "Start" : "Accept"}
        </Button>
      )}
      <Problem error={acting.error} />
      <Link
        href={quickMatchPath(game.mode)}
        className={rivals.length > 0 ? "button" : "button primary large"}
        onClick={leave}
      >
        <Icon name="bolt" />
        New match
      </Link>
      <Link href="/" className="button" onClick={leave}>
        Menu
      </Link>
    </div>
  );
}
