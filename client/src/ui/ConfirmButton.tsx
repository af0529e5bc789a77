import { t } from "@lingui/core/macro";
import { useId, useRef } from "react";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

type Props = {
  label: string;
  question: string;
  answer: string;
  onConfirm: () => void;
  /** The consequence of confirming. */
  warning?: string;
  icon?: IconName;
  cancelLabel?: string;
};

/** A button for something that cannot be undone: it asks first. */
export function ConfirmButton({
  label,
  question,
  answer,
  onConfirm,
  warning,
  icon = "flag",
  cancelLabel = t`Keep playing`,
}: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  const warningId = useId();
  return (
    <>
      <Button onClick={() => dialog.current?.showModal()}>
        <Icon name={icon} />
        {label}
      </Button>
      <dialog
        ref={dialog}
        className="dialog card"
        aria-labelledby={questionId}
        aria-describedby={warning && warningId}
      >
        <form method="dialog" className="stack centred">
          <h2 id={questionId}>{question}</h2>
          {warning && (
            <p id={warningId} className="soft">
              {warning}
            </p>
          )}
          <div className="row">
            <Button type="submit">{cancelLabel}</Button>
            <Button type="submit" look="primary" onClick={onConfirm}>
              {answer}
            </Button>
          </div>
        </form>
      </dialog>
    </>
  );
}
