import { useId, useRef } from "react";
import { Icon } from "./Icon";

type Props = { label: string; question: string; answer: string; onConfirm: () => void };

/** A button for something that cannot be undone: it asks first. */
export function ConfirmButton({ label, question, answer, onConfirm }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  return (
    <>
      <button type="button" className="button" onClick={() => dialog.current?.showModal()}>
        <Icon name="flag" />
        {label}
      </button>
      <dialog ref={dialog} className="dialog card" aria-labelledby={questionId}>
        <form method="dialog" className="stack centred">
          <h2 id={questionId}>{question}</h2>
          <div className="row">
            <button type="submit" className="button">
              Keep playing
            </button>
            <button type="submit" className="button primary" onClick={onConfirm}>
              {answer}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
