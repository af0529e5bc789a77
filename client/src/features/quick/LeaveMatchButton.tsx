import { t } from "@lingui/core/macro";
import { useGameAction } from "../../game/commands";
import { goHome } from "../../game/navigation";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";

/** The way out of a quick match that the player is still in. */
export function LeaveMatchButton({ game, me }: ScreenProps) {
  const leaving = useGameAction(game.id);
  if (game.source !== "quick" || seatOf(game, me)?.out !== false) return null;
  return (
    <>
      <ConfirmButton
        label={t({ message: "Leave", comment: "Leaves a game" })}
        icon="leave"
        question={t`Leave this match?`}
        warning={t`Leaving ranks you last, whatever your score.`}
        answer={t`Yes, leave`}
        onConfirm={() => leaving.mutateAsync("leave").then(goHome, () => {})}
      />
      <Problem error={leaving.error} />
    </>
  );
}
