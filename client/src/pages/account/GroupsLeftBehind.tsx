import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Group } from "../../features/groups/queries";
import { useMyGroups } from "../../features/groups/useMyGroups";
import { groupTabPath } from "../../room/groupPaths";

/** What deleting an account does to the groups that have no other leader. */
export function GroupsLeftBehind() {
  const { data } = useMyGroups();
  const groups = data?.filter(({ leader, leader_count }) => leader && leader_count === 1);
  if (!groups?.length) return null;
  return (
    <div className="stack advice">
      {groups.map((group) => (
        <p key={group.id}>
          <OnlyLeader group={group} /> {fateOf(group)}
        </p>
      ))}
      <p>
        <Trans>To choose who goes on with a group, make them a leader first.</Trans>
      </p>
    </div>
  );
}

function OnlyLeader({ group: { id, name } }: { group: Group }) {
  const group = (
    <Link href={groupTabPath(id, "members")} dir="auto">
      {name}
    </Link>
  );
  return <Trans>You are the only leader of {group}.</Trans>;
}

function fateOf({ roster_count, member_count }: Group): string {
  if (roster_count)
    return t({
      message: `It is deleted with you, and so are its ${plural({ pupils: roster_count }, { one: "# pupil", other: "# pupils" })} and their results.`,
      comment: "“It” is a group.",
    });
  return member_count === 1
    ? t({ message: "It is deleted with you.", comment: "“It” is a group." })
    : t({
        message:
          "It passes to its longest-standing member with an account, or is deleted if there is none.",
        comment: "“It” is a group.",
      });
}
