import { describeChanges } from "../settings/describe";
import "./outcome.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import type { GameView } from "../api/types";
import { gamePath, goToGame } from "../game/navigation";
import { lastRoundShown } from "../game/saved";
import { roundNumber } from "../game/series";
import { isMatch, isUnderWay, onlyHosts, seatOf } from "../game/state";
import { listOf } from "../lib/wording";
import { markedName } from "../player/names";
import { currentRound } from "../room/commands";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toast";

type Props = { game: GameView; next: GameView; me: string | undefined };

/** Shows the state of the room's current round, and opens it when it starts. */
export function NextRound({ game, next, me }: Props) {
  const { id } = next;
  const isMine = seatOf(next, me)?.left === false || onlyHosts(next, me);
  const hasStartedWithMe = isUnderWay(next) && isMine;

  useEffect(() => {
    if (hasStartedWithMe && lastRoundShown.get() !== id) goToGame({ id });
  }, [hasStartedWithMe, id]);

  if (next.room.removed)
    return (
      <p className="centred">
        <Trans>The host has removed you from this room.</Trans>
      </p>
    );
  if (next.status === "cancelled") return null;
  const round = roundNumber(next);
  const advice = !isMatch(next) && seatAdvice(next, me);
  const changes = describeChanges(game.settings, next.settings).join(" · ");
  return (
    <p className="centred" aria-live="polite">
      {next.status === "open" ? (
        <>
          <strong>{readiness(next, me)}</strong>
          {advice && `. ${advice}`}
          {changes && <span className="next-options">{t`New options: ${changes}`}</span>}
        </>
      ) : (
        <Link href={gamePath(next)}>
          <Trans>Go to round {round}</Trans>
        </Link>
      )}
    </p>
  );
}

function readiness(next: GameView, me: string | undefined): string {
  const players = next.players.length;
  const round = roundNumber(next);
  if (isMatch(next)) {
    if (seatOf(next, me)) return t`You have asked for a rematch`;
    if (players === 0) return t`Your rival asked for a rematch`;
    const names = listOf(next.players.map((rival) => markedName(rival, next.players)));
    return plural(players, {
      one: `${names} asked for a rematch`,
      other: `${names} asked for a rematch`,
    });
  }
  if (players === 0) return t`The host is setting up round ${round}`;
  return plural(players, {
    one: `# player ready for round ${round}`,
    other: `# players ready for round ${round}`,
  });
}

function seatAdvice(next: GameView, me: string | undefined): string | null {
  if (next.room.awaited.includes(me ?? ""))
    return t({ message: "You are taken in when it starts.", comment: "“It” is the next round" });
  const needsSeat = next.room.member && !seatOf(next, me) && !onlyHosts(next, me);
  return needsSeat ? t`Press Play again for a seat.` : null;
}

/** Asks only when pressed, since asking about a round counts as turning up for it. */
export function LatestRoundButton({ gameId }: { gameId: string }) {
  const go = () => currentRound(gameId).then(goToGame, ({ message }) => toast.set(message));
  return (
    <Button onClick={go}>
      <Trans>Latest round</Trans>
    </Button>
  );
}
