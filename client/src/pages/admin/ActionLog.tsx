import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useId } from "react";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { PagedList } from "../../ui/PagedList";
import { ActionSentence } from "./ActionSentence";
import { UndoButton } from "./UndoButton";
import type { Action } from "./useAction";
import { timestamp } from "./wording";

export function ActionLog() {
  useTitle(t`Log of actions`);
  const pages = usePages("/admin/actions");
  return (
    <>
      <h1>
        <Trans>Log of actions</Trans>
      </h1>
      <div className="card">
        <PagedList pages={pages} none={t`What operators do is listed here, and can be undone.`}>
          {(actions) => (
            <ul className="admin-rows" aria-label={t`Actions`}>
              {actions.map((action) => (
                <Row key={action.id} action={action} />
              ))}
            </ul>
          )}
        </PagedList>
      </div>
    </>
  );
}

function Row({ action }: { action: Action }) {
  const textId = useId();
  const reason = <bdi>{action.reason}</bdi>;
  return (
    <li className="admin-line">
      <div>
        <p id={textId}>
          <ActionSentence action={action} />
        </p>
        {action.reason && (
          <p className="small">
            <Trans>“{reason}”</Trans>
          </p>
        )}
        <p className="soft small">
          {timestamp(action.at)}{" "}
          {action.undoes && (
            <span className="tag">
              <Trans comment="Marks an action that undid another.">an undo</Trans>
            </span>
          )}
        </p>
      </div>
      <UndoButton action={action} label={t`Undo`} describedBy={textId} />
    </li>
  );
}
