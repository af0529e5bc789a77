import { ConfirmButton } from "../ui/ConfirmButton";
import { actOrToast } from "./commands";

export function DoneButton({ gameId, isTry }: { gameId: string; isTry: boolean }) {
  return (
    <ConfirmButton
      label="I’m done"
      question="Stop looking for words?"
      warning={isTry ? "This hands in your try, and you cannot add to it." : undefined}
      answer="Finish"
      onConfirm={() => actOrToast(gameId, "pass")}
    />
  );
}
