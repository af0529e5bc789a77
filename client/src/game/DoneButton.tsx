import { t } from "@lingui/core/macro";
import { memo } from "react";
import { ConfirmButton } from "../ui/ConfirmButton";
import { actOrToast } from "./commands";

type Props = { gameId: string; isTry: boolean };

export const DoneButton = memo(function DoneButton({ gameId, isTry }: Props) {
  return (
    <ConfirmButton
      label={t`I’m done`}
      question={t`Stop looking for words?`}
      warning={isTry ? t`This hands in your try, and you cannot add to it.` : undefined}
      answer={t({ message: "Finish", comment: "Button: stop looking for words" })}
      onConfirm={() => actOrToast(gameId, "pass")}
    />
  );
});
