import { t } from "@lingui/core/macro";
import { request } from "../../api/http";
import { forgetCards, useHeldCards } from "../../features/groups/heldCards";
import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";
import {
  changeGroup,
  type Group,
  type Member,
  useGroupChange,
} from "../../features/groups/queries";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { RenameForm } from "../../ui/RenameForm";
import { Sheet } from "../../ui/Sheet";

const MEMBER = "/groups/{id}/members/{player}";

type Props = { group: Group; member: Member; onClose: () => void };

export function MemberSheet({ group, member, onClose }: Props) {
  const { player, name, roster, leader, account } = member;
  const path = { id: group.id, player };
  const { renew } = useHeldCards(group.id);
  const acting = useGroupChange((act: () => Promise<unknown>) => act());
  const switchLeader = () => request("PATCH", MEMBER, { path, body: { leader: !leader } });
  const remove = () =>
    request("DELETE", MEMBER, { path }).then(() => forgetCards(group.id, player));
  return (
    <Sheet title={name} onClose={onClose}>
      {roster && (
        <>
          <RenameForm
            label={t`Name`}
            name={name}
            maxLength={LONGEST_PUPIL_NAME}
            save={(next) => changeGroup(request("PATCH", MEMBER, { path, body: { name: next } }))}
          />
          <ConfirmButton
            label={t`New card`}
            icon="turn"
            question={t`Replace this card?`}
            warning={t`The old card stops working, and the pupil is signed out. Their results stay.`}
            cancelLabel={t({ message: "Keep the old", context: "sign-in cards" })}
            answer={t`Make a new card`}
            onConfirm={() => acting.mutate(() => renew([player]))}
          />
        </>
      )}
      {!roster && (
        <p className="soft">
          {account
            ? t`A leader can do all that you can: set assignments, read reports, change members and delete the group.`
            : t`They play as a guest. To become a leader, they must sign up first.`}
        </p>
      )}
      {account && (
        <Button disabled={acting.isPending} onClick={() => acting.mutate(switchLeader)}>
          {leader
            ? t`Make an ordinary member`
            : t({ message: "Make a leader", comment: "Makes this member a leader." })}
        </Button>
      )}
      <ConfirmButton
        label={t`Remove`}
        icon="cross"
        question={t`Remove ${name}?`}
        warning={
          roster
            ? t`Their card stops working. Their profile and all their results are deleted for good.`
            : group.open
              ? t`They leave this season’s table. While the group is open, its code lets them back in.`
              : t`They leave this season’s table.`
        }
        cancelLabel={t({ message: "Keep them", context: "a member" })}
        answer={t({ message: "Remove them", context: "a member" })}
        onConfirm={() => acting.mutate(remove, { onSuccess: onClose })}
      />
      <Problem error={acting.error} />
    </Sheet>
  );
}
