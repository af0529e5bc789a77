import { useId } from "react";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { PagedList } from "../../ui/PagedList";
import { Deed } from "./Deed";
import { UndoButton } from "./UndoButton";
import type { Action } from "./useAction";
import { moment } from "./wording";

export function ActionLog() {
  useTitle("Log of actions");
  const pages = usePages("/admin/actions");
  return (
    <>
      <h1>Log of actions</h1>
      <div className="card">
        <PagedList pages={pages} none="What operators do is listed here, and can be undone.">
          {(actions) => (
            <ul className="admin-rows" aria-label="Actions">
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
  return (
    <li className="admin-line">
      <div>
        <p id={textId}>
          <bdi>{action.operator.name}</bdi> <Deed action={action} />.
        </p>
        {action.reason && (
          <p className="small">
            “<bdi>{action.reason}</bdi>”
          </p>
        )}
        <p className="soft small">
          {moment(action.at)} {action.undoes && <span className="tag">an undo</span>}
        </p>
      </div>
      <UndoButton action={action} label="Undo" describedBy={textId} />
    </li>
  );
}
