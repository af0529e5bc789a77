import { Trans } from "@lingui/react/macro";
import { useGameAction } from "../game/commands";
import type { ScreenProps } from "../game/screenProps";
import { isRoomRound, isStaying, onlyHosts } from "../game/state";
import { useFocusFallback } from "../lib/useFocusFallback";
import { NameForm } from "../player/NameForm";
import { isGuest, useMe } from "../player/session";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";

/** Lets somebody who came after the start take a seat in the next round. */
export function JoinNextRound({ game, me }: ScreenProps) {
  const player = useMe();
  const entering = useGameAction(game.id);
  const isAwaited = !!player && game.room.awaited.includes(player.id);
  const focusFallback = useFocusFallback(isAwaited);
  if (isAwaited) {
    return (
      <div className="card snug stack" {...focusFallback}>
        <strong>
          <Trans>You have a seat in the next round</Trans>
        </strong>
        {isGuest(player) && <NameForm name={player.name} />}
      </div>
    );
  }
  const { locked, member } = game.room;
  const isOpenToThem = game.status === "active" && isRoomRound(game) && (member || !locked);
  if (!isOpenToThem || isStaying(game, me) || onlyHosts(game, me)) return null;
  return (
    <>
      <Button look="primary" onClick={() => entering.mutate("enter")}>
        <Trans>Join the next round</Trans>
      </Button>
      <Problem error={entering.error} />
    </>
  );
}
