import { t } from "@lingui/core/macro";
import { useId } from "react";
import { useStore } from "../../lib/store";
import { Icon } from "../../ui/Icon";
import { ActionSentence } from "./ActionSentence";
import { UndoButton } from "./UndoButton";
import { lastAction } from "./useAction";

/** Says what the operator has just done. It stays until it is dismissed or replaced. */
export function UndoBar({ me }: { me: string }) {
  const action = useStore(lastAction);
  const textId = useId();
  return (
    <section className="undo-bar" aria-label={t`Last action`} aria-live="polite">
      {action?.operator.id === me && (
        <div key={action.id} className="card admin-line">
          <p id={textId}>
            {action.undoes && `${t`Undone.`} `}
            <ActionSentence action={action} />
          </p>
          <UndoButton
            action={action}
            label={action.undoes ? t`Redo` : t`Undo`}
            describedBy={textId}
          />
          <button
            type="button"
            className="icon-button"
            aria-label={t`Dismiss`}
            onClick={() => lastAction.set(null)}
          >
            <Icon name="cross" />
          </button>
        </div>
      )}
    </section>
  );
}
