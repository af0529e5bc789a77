import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { LONGEST_GROUP_NAME } from "../../features/groups/limits";
import { NameEditor } from "../../features/groups/NameEditor";
import { type Group, useGroupChange } from "../../features/groups/queries";
import { count } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { Invitation } from "./Invitation";
import { showOtherGroups } from "./showOtherGroups";
import "../../settings/options.css";

type Change = Schema<"GroupChange">;

export function GroupSettings({ group }: { group: Group }) {
  const send = (body: Change) => request("PATCH", "/groups/{id}", { path: { id: group.id }, body });
  const changing = useGroupChange(send);
  const { open, table_shown } = { ...group, ...(changing.isPending && changing.variables) };
  return (
    <>
      <section className="card stack">
        <NameEditor
          label="Group’s name"
          name={group.name}
          maxLength={LONGEST_GROUP_NAME}
          save={(name) => send({ name })}
        />
        <Choice
          legend="Who sees the table"
          choices={[
            ["all", "All members"],
            ["leaders", "Only leaders"],
          ]}
          value={table_shown ? "all" : "leaders"}
          onChange={(value) => changing.mutate({ table_shown: value === "all" })}
        />
        <Choice
          legend="Who may join"
          choices={[
            ["open", "Anybody with the code"],
            ["shut", "Nobody new"],
          ]}
          value={open ? "open" : "shut"}
          onChange={(value) => changing.mutate({ open: value === "open" })}
        />
        <Problem error={changing.error} />
        {group.open && group.roster_count > 0 && (
          <p className="advice">
            The code is on every pupil’s card, and whoever joins sees their names. Choose Nobody new
            again once your colleague is in.
          </p>
        )}
        {group.open ? (
          <Invitation group={group} />
        ) : (
          <p className="soft">
            Its code is <strong className="group-code">{group.code}</strong>.
            {group.roster_count > 0 && " Pupils’ cards work either way."}
          </p>
        )}
      </section>
      <DeleteGroup group={group} />
    </>
  );
}

function DeleteGroup({ group: { id, name, roster_count } }: { group: Group }) {
  const [isAsking, setAsking] = useState(false);
  const deleting = useMutation({
    mutationFn: () => request("DELETE", "/groups/{id}", { path: { id } }),
    onSuccess: () => showOtherGroups(`${name} is deleted.`),
  });
  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)}>
        Delete the group
      </Button>
      {isAsking && (
        <Sheet title={`Delete ${name}?`} onClose={() => setAsking(false)}>
          <p>Its assignments, their reports and every season’s table go for good.</p>
          {roster_count > 0 && (
            <p>
              <strong>It also deletes {count(roster_count, "pupil")}</strong>, with their cards,
              profiles and results. Download any spreadsheet that you need first.
            </p>
          )}
          <p className="soft">Those who joined with the code keep their own profiles.</p>
          <Problem error={deleting.error} />
          <Button look="danger" disabled={deleting.isPending} onClick={() => deleting.mutate()}>
            Delete for good
          </Button>
        </Sheet>
      )}
    </>
  );
}
