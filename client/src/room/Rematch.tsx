import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { useGameAction } from "../game/commands";
import { quickMatchPath } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { isInRoom, isStaying, seatOf } from "../game/state";
import { useTitle } from "../lib/useTitle";
import { listOf } from "../lib/wording";
import { markedName } from "../player/names";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { giveUpSeat } from "./commands";

/** A quick match's rematch, which seats only those who ask for it. */
export function Rematch({ game, me }: ScreenProps) {
  useTitle(t`Rematch`);
  const acting = useGameAction(game.id);
  const { people, awaited } = game.room;
  const isSeated = !!seatOf(game, me);
  const rivals = people.filter(({ id }) => id !== me && isStaying(game, id));
  const undecided = rivals.filter(({ id }) => awaited.includes(id));
  const names = <bdi>{listOf(undecided.map((rival) => markedName(rival, people)))}</bdi>;
  const players = undecided.length;
  const mayAccept = awaited.includes(me ?? "") && rivals.length > 0;
  const mayStart = game.host === me && isSeated && game.players.length > 1;

  function leave() {
    if (isInRoom(game, me)) giveUpSeat(game, me).catch(() => {});
  }

  return (
    <div className="notice stack centred">
      <div className="stack" aria-live="polite">
        <h1>{rivals.length > 0 ? t`Rematch` : t`Your rival has left`}</h1>
        {players > 0 && (
          <p className="soft countdown-rivals">
            <Plural
              value={players}
              one={`Waiting for ${names} to accept…`}
              other={`Waiting for ${names} to accept…`}
            />
          </p>
        )}
      </div>
      {(mayAccept || mayStart) && (
        <Button look="primary large" onClick={() => acting.mutate(mayStart ? "start" : "enter")}>
          {mayStart ? t({ message: "Start", comment: "Button" }) : t`Accept`}
        </Button>
      )}
      <Problem error={acting.error} />
      <Link
        href={quickMatchPath(game.settings)}
        className={rivals.length > 0 ? "button" : "button primary large"}
        onClick={leave}
      >
        <Icon name="bolt" />
        <Trans>New match</Trans>
      </Link>
      <Link href="/" className="button" onClick={leave}>
        <Trans>Home</Trans>
      </Link>
    </div>
  );
}
