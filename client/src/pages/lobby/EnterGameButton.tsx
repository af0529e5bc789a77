import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { GameSummary } from "../../api/types";
import { useGameAction } from "../../game/commands";
import { gamePath, goToGame, pastGamePath } from "../../game/navigation";
import { isOver, seatOf } from "../../game/state";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";

/** Joins a game, returns to it, watches it or opens its results. */
export function EnterGameButton({ game, me }: { game: GameSummary; me: string | undefined }) {
  const joining = useGameAction(game.id);
  const mine = game.host === me || !!seatOf(game, me);
  if (game.status === "cancelled") return null;

  let label = mine ? t({ message: "Return", context: "to a game" }) : t`Watch`;
  if (isOver(game)) label = t`Results`;
  return (
    <>
      {game.status === "open" && !mine ? (
        <Button
          look="primary"
          disabled={joining.isPending}
          onClick={() => joining.mutateAsync("enter").then(goToGame, () => {})}
        >
          <Trans>Join</Trans>
        </Button>
      ) : (
        <Link href={isOver(game) ? pastGamePath(game) : gamePath(game)} className="button">
          {label}
        </Link>
      )}
      <Problem error={joining.error} />
    </>
  );
}
