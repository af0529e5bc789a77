import { ConfirmButton } from "../ui/ConfirmButton";

export function DoneButton({ onConfirm }: { onConfirm: () => void }) {
  return (
    <ConfirmButton
      label="I’m done"
      question="Stop looking for words?"
      answer="Finish"
      onConfirm={onConfirm}
    />
  );
}
