import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { request } from "../../api/http";
import type { Group } from "../../features/groups/queries";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { showOtherGroups } from "./showOtherGroups";

export function LeaveButton({ group, me }: { group: Group; me: string }) {
  const leaving = useMutation({
    mutationFn: () =>
      request("DELETE", "/groups/{id}/members/{player}", { path: { id: group.id, player: me } }),
    onSuccess: () => showOtherGroups(t`You have left ${{ group: group.name }}.`),
  });
  return (
    <>
      <ConfirmButton
        label={t`Leave the group`}
        icon="leave"
        question={t`Leave the group?`}
        warning={t`You leave this season’s table, and no longer see its assignments or its room.`}
        cancelLabel={t({ message: "Stay", context: "in a group" })}
        answer={t({ message: "Leave", context: "a group" })}
        onConfirm={() => leaving.mutate()}
      />
      <Problem error={leaving.error} />
    </>
  );
}
