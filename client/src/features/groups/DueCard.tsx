import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { request } from "../../api/http";
import { isPupil, useMe } from "../../player/session";
import { GROUPS_PATH, groupPath } from "../../room/groupPaths";
import { AssignmentRow } from "./AssignmentRow";
import { ChangePupil } from "./ChangePupil";
import { type Group, leadsClass, useGroupQuery } from "./queries";
import { RoomButton } from "./RoomButton";
import { isDone } from "./tries";
import "./groups.css";

const MOST_SHOWN = 3;

/** For Home: what is due in the player's groups, and the way into their rooms. */
export function DueCard({ groups }: { groups: Group[] }) {
  const me = useMe();
  const name = <bdi>{me?.name}</bdi>;
  const { data } = useGroupQuery(["due"], () => request("GET", "/me/assignments"));
  const classesLed = groups.filter(leadsClass).map(({ id }) => id);
  const open = data?.items.filter(({ group_id }) => !classesLed.includes(group_id)) ?? [];
  // Every assignment that is still to do is shown. Those that are done fill any places left.
  const toDo = open.filter((it) => !isDone(it));
  const shown = [...toDo, ...open.filter(isDone)].slice(0, Math.max(MOST_SHOWN, toDo.length));
  const roomsInUseFirst = [...groups].sort((a, b) => +b.room_in_use - +a.room_in_use);
  return (
    <section className="card snug stack due-card" aria-label={t`Your groups`}>
      {isPupil(me) && (
        <div className="group-line">
          <h2>
            <Trans>Hello, {name}</Trans>
          </h2>
          <ChangePupil />
        </div>
      )}
      {shown.length > 0 && (
        <ul aria-label={t({ message: "Due", context: "assignments that are due" })}>
          {shown.map((it) => (
            <AssignmentRow key={it.id} assignment={it} plays withGroup={groups.length > 1} />
          ))}
        </ul>
      )}
      {isPupil(me) && data?.items.length === 0 && (
        <p className="soft">
          <Trans>Nothing is due.</Trans>
        </p>
      )}
      {roomsInUseFirst.slice(0, MOST_SHOWN).map((group) => (
        <div key={group.id} className="group-line">
          <Link href={groupPath(group.id)} dir="auto">
            {group.name}
          </Link>
          <RoomButton group={group} />
        </div>
      ))}
      {groups.length > MOST_SHOWN && (
        <Link href={GROUPS_PATH}>
          {plural({ groups: groups.length }, { one: "All # group", other: "All # groups" })}
        </Link>
      )}
    </section>
  );
}
