import { request } from "../../api/http";
import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";
import { NameEditor } from "../../features/groups/NameEditor";
import { useHeldCards } from "../../features/groups/newCards";
import { type Group, type Member, useGroupChange } from "../../features/groups/queries";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";

const MEMBER = "/groups/{id}/members/{player}";

type Props = { group: Group; member: Member; onClose: () => void };

export function MemberSheet({ group, member, onClose }: Props) {
  const { player, name, roster, leader, account } = member;
  const path = { id: group.id, player };
  const { renew } = useHeldCards(group.id);
  const acting = useGroupChange((act: () => Promise<unknown>) => act());
  const switchLeader = () => request("PATCH", MEMBER, { path, body: { leader: !leader } });
  const remove = () => request("DELETE", MEMBER, { path });
  return (
    <Sheet title={name} onClose={onClose}>
      {roster && (
        <>
          <NameEditor
            label="Name"
            name={name}
            maxLength={LONGEST_PUPIL_NAME}
            save={(next) => request("PATCH", MEMBER, { path, body: { name: next } })}
          />
          <ConfirmButton
            label="New card"
            icon="turn"
            question="Replace this card?"
            warning="The old card stops working, and the pupil is signed out. Their results stay."
            cancelLabel="Keep the old"
            answer="Make a new card"
            onConfirm={() => acting.mutate(() => renew([player]))}
          />
        </>
      )}
      {!roster && (
        <p className="soft">
          {account
            ? "A leader can do all that you can: set work, read reports, change members and delete the group."
            : "They play as a guest. To become a leader, they must sign up first."}
        </p>
      )}
      {account && (
        <Button disabled={acting.isPending} onClick={() => acting.mutate(switchLeader)}>
          {leader ? "Make an ordinary member" : "Make a leader"}
        </Button>
      )}
      <ConfirmButton
        label="Remove"
        icon="cross"
        question={`Remove ${name}?`}
        warning={
          roster
            ? "Their card stops working. Their profile and all their results are deleted for good."
            : `They leave this season’s table.${group.open ? " While the group is open, its code lets them back in." : ""}`
        }
        cancelLabel="Keep them"
        answer="Remove them"
        onConfirm={() => acting.mutate(remove, { onSuccess: onClose })}
      />
      <Problem error={acting.error} />
    </Sheet>
  );
}
