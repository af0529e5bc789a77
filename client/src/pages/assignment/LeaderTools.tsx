import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import { ClosingField, closingTime } from "../../features/groups/ClosingField";
import { LONGEST_TITLE } from "../../features/groups/limits";
import { PlayButton } from "../../features/groups/PlayButton";
import { type Assignment, changeGroup, useGroupChange } from "../../features/groups/queries";
import { toField } from "../../features/groups/times";
import { assignmentPath } from "../../game/navigation";
import { groupPath, sameAgainPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { CopyLink } from "../../ui/CopyLink";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { RenameForm } from "../../ui/RenameForm";

const ASSIGNMENT = "/assignments/{id}";

type Props = { assignment: Assignment; mayPreview: boolean };

export function LeaderTools({ assignment, mayPreview }: Props) {
  const { id, title, closed, group_id } = assignment;
  const path = { id };
  const closing = useGroupChange(() => request("POST", "/assignments/{id}/close", { path }));
  const deleting = useMutation({
    mutationFn: () => request("DELETE", ASSIGNMENT, { path }),
    onSuccess() {
      queryClient.removeQueries({ queryKey: ["/groups/{id}/assignments"] });
      navigate(groupPath(group_id), { replace: true });
    },
  });
  return (
    <>
      <div className="row group-actions">
        {mayPreview && (
          <PlayButton
            assignment={assignment}
            look=""
            firstLabel={t({ message: "Try it yourself", comment: "“It” is an assignment." })}
          />
        )}
        <Link href={sameAgainPath(assignment)} className="button">
          <Icon name="turn" />
          <Trans>Same again next week</Trans>
        </Link>
      </div>
      <details className="fold card assignment-tools">
        <summary>{closed ? t`Rename or delete` : t`Share, change or close`}</summary>
        <div className="stack">
          {!closed && <CopyLink label={t`Link for members`} path={assignmentPath(id)} />}
          <RenameForm
            label={t({ message: "Title", context: "of an assignment" })}
            name={title}
            maxLength={LONGEST_TITLE}
            save={(next) =>
              changeGroup(request("PATCH", ASSIGNMENT, { path, body: { title: next } }))
            }
          />
          {!closed && <TimeEditor assignment={assignment} />}
          <div className="row group-actions">
            {!closed && (
              <ConfirmButton
                label={t({ message: "Close now", comment: "Ends an assignment." })}
                question={t({ message: "Close it now?", comment: "“It” is an assignment." })}
                warning={t`Tries that are under way end, and everybody sees the answers. It cannot be opened again.`}
                cancelLabel={t({ message: "Keep it open", comment: "“It” is an assignment." })}
                answer={t({ message: "Close it", context: "an assignment" })}
                onConfirm={() => closing.mutate()}
              />
            )}
            <ConfirmButton
              label={t`Delete`}
              icon="cross"
              question={t`Delete this assignment?`}
              warning={t`Its report goes for good, and so do the points that it gave in the table.`}
              cancelLabel={t({ message: "Keep it", context: "an assignment" })}
              answer={t({ message: "Delete it", context: "an assignment" })}
              onConfirm={() => deleting.mutate()}
            />
          </div>
          <Problem error={closing.error ?? deleting.error} />
        </div>
      </details>
    </>
  );
}

function TimeEditor({ assignment: { id, closes_at } }: { assignment: Assignment }) {
  const [typed, setTyped] = useState(toField(closes_at));
  const saving = useGroupChange(async () =>
    request("PATCH", ASSIGNMENT, { path: { id }, body: { closes_at: closingTime(typed) } }),
  );
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate();
      }}
    >
      <ClosingField value={typed} onChange={setTyped} />
      <Problem error={saving.error} />
      <Button type="submit" disabled={typed === toField(closes_at) || saving.isPending}>
        <Trans>Change the time</Trans>
      </Button>
    </form>
  );
}
