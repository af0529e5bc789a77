import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useNextRound } from "../game/commands";
import { goToGame } from "../game/navigation";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";

type Props = { gameId: string; sit: boolean; look?: string; children: ReactNode };

/** Goes from a round that is over to the room's next, with a seat in it or to set it up. */
export function NextRoundButton({ gameId, sit, look, children }: Props) {
  const opening = useNextRound(gameId);
  return (
    <>
      <Button
        look={look}
        disabled={opening.isPending}
        onClick={() => opening.mutateAsync({ sit }).then(goToGame, () => {})}
      >
        {children}
      </Button>
      <Problem error={opening.error} />
    </>
  );
}

export function SetUpButton(props: Pick<Props, "gameId" | "look">) {
  return (
    <NextRoundButton {...props} sit={false}>
      <Trans>Set up next round</Trans>
    </NextRoundButton>
  );
}
