import { t } from "@lingui/core/macro";
import { ConfirmButton } from "../ui/ConfirmButton";
import { actOrToast } from "./commands";
import type { ScreenProps } from "./screenProps";
import { isSolo } from "./state";

/** For the host of a game that no clock will end. */
export function EndButton({ game, me }: ScreenProps) {
  if (game.host !== me || game.deadline !== null || isSolo(game)) return null;
  return (
    <ConfirmButton
      label={t`End round`}
      question={t`End the round for everyone?`}
      answer={t({ message: "End it", context: "round" })}
      onConfirm={() => actOrToast(game.id, "end")}
    />
  );
}
