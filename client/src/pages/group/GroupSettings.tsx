import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { forgetCards } from "../../features/groups/heldCards";
import { LONGEST_GROUP_NAME } from "../../features/groups/limits";
import { changeGroup, type Group, useGroupChange } from "../../features/groups/queries";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { RenameForm } from "../../ui/RenameForm";
import { Sheet } from "../../ui/Sheet";
import { Invitation } from "./Invitation";
import { showOtherGroups } from "./showOtherGroups";
import "../../settings/options.css";

type Change = Schema<"GroupChange">;

export function GroupSettings({ group }: { group: Group }) {
  const send = (body: Change) => request("PATCH", "/groups/{id}", { path: { id: group.id }, body });
  const changing = useGroupChange(send);
  const { code } = group;
  const { open, table_shown } = { ...group, ...(changing.isPending && changing.variables) };
  return (
    <>
      <section className="card stack">
        <RenameForm
          label={t`Group’s name`}
          name={group.name}
          maxLength={LONGEST_GROUP_NAME}
          save={(name) => changeGroup(send({ name }))}
        />
        <Choice
          legend={t`Who sees the table`}
          choices={[
            ["all", t`All members`],
            ["leaders", t`Only leaders`],
          ]}
          value={table_shown ? "all" : "leaders"}
          onChange={(value) => changing.mutate({ table_shown: value === "all" })}
        />
        <Choice
          legend={t`Who may join`}
          choices={[
            ["open", t`Anybody with the code`],
            ["shut", t`Nobody new`],
          ]}
          value={open ? "open" : "shut"}
          onChange={(value) => changing.mutate({ open: value === "open" })}
        />
        <Problem error={changing.error} />
        {group.open && group.roster_count > 0 && (
          <p className="advice">
            <Trans>
              The code is on every pupil’s card, and whoever joins sees their names. Choose Nobody
              new again once your colleague is in.
            </Trans>
          </p>
        )}
        {group.open ? (
          <Invitation group={group} />
        ) : (
          <p className="soft">
            <Trans comment="Of a group.">
              Its code is <strong className="group-code">{code}</strong>.
            </Trans>
            {group.roster_count > 0 && ` ${t`Pupils’ cards work either way.`}`}
          </p>
        )}
      </section>
      <DeleteGroup group={group} />
    </>
  );
}

function DeleteGroup({ group: { id, name, roster_count: pupils } }: { group: Group }) {
  const [isAsking, setAsking] = useState(false);
  const deleting = useMutation({
    mutationFn: () => request("DELETE", "/groups/{id}", { path: { id } }),
    onSuccess() {
      forgetCards(id);
      showOtherGroups(t({ message: `${name} is deleted.`, comment: "{name} is a group." }));
    },
  });
  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)}>
        <Trans>Delete the group</Trans>
      </Button>
      {isAsking && (
        <Sheet title={t`Delete ${name}?`} onClose={() => setAsking(false)}>
          <p>
            <Trans>Its assignments, their reports and every season’s table go for good.</Trans>
          </p>
          {pupils > 0 && (
            <p>
              <Trans comment="“It” is deleting a group.">
                <strong>
                  It also deletes <Plural value={pupils} one="# pupil" other="# pupils" />
                </strong>
                , with their cards, profiles and results. Download any spreadsheet that you need
                first.
              </Trans>
            </p>
          )}
          <p className="soft">
            <Trans>Those who joined with the code keep their own profiles.</Trans>
          </p>
          <Problem error={deleting.error} />
          <Button look="danger" disabled={deleting.isPending} onClick={() => deleting.mutate()}>
            <Trans>Delete for good</Trans>
          </Button>
        </Sheet>
      )}
    </>
  );
}
