import { memo } from "react";
import { ConfirmButton } from "../ui/ConfirmButton";
import { actOrToast } from "./commands";

type Props = { gameId: string; isTry: boolean };

export const DoneButton = memo(function DoneButton({ gameId, isTry }: Props) {
  return (
    <ConfirmButton
      label="I’m done"
      question="Stop looking for words?"
      warning={isTry ? "This hands in your try, and you cannot add to it." : undefined}
      answer="Finish"
      onConfirm={() => actOrToast(gameId, "pass")}
    />
  );
});
