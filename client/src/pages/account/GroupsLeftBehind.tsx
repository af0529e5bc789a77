import { Link } from "wouter";
import type { Group } from "../../features/groups/queries";
import { useMyGroups } from "../../features/groups/useMyGroups";
import { count } from "../../lib/wording";
import { groupTabPath } from "../../room/groupPaths";
import "../../settings/options.css";

/** What deleting an account does to the groups that have no other leader. */
export function GroupsLeftBehind() {
  const { data } = useMyGroups();
  const groups = data?.filter(({ leader, leader_count }) => leader && leader_count === 1);
  if (!groups?.length) return null;
  return (
    <div className="stack advice">
      {groups.map((group) => (
        <p key={group.id}>
          You are the only leader of{" "}
          <Link href={groupTabPath(group.id, "members")} dir="auto">
            {group.name}
          </Link>
          . {fateOf(group)}
        </p>
      ))}
      <p>To choose who goes on with a group, make them a leader first.</p>
    </div>
  );
}

function fateOf({ roster_count, member_count }: Group): string {
  if (roster_count)
    return `It is deleted with you, and so are its ${count(roster_count, "pupil")} and their results.`;
  return member_count === 1
    ? "It is deleted with you."
    : "It passes to its longest-standing member with an account, or is deleted if there is none.";
}
