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
    onSuccess: () => showOtherGroups(`You have left ${group.name}.`),
  });
  return (
    <>
      <ConfirmButton
        label="Leave the group"
        icon="leave"
        question="Leave the group?"
        warning="You leave this season’s table, and no longer see its assignments or its room."
        cancelLabel="Stay"
        answer="Leave"
        onConfirm={() => leaving.mutate()}
      />
      <Problem error={leaving.error} />
    </>
  );
}
