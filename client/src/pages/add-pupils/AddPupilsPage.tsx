import { t } from "@lingui/core/macro";
import { ForLeaders } from "../../features/groups/ForLeaders";
import { GroupSubpage } from "../../features/groups/GroupSubpage";
import type { Group } from "../../features/groups/queries";
import { useCloseWarning } from "../../lib/closeWarning";
import { usePageState } from "../../lib/usePageState";
import { groupTabPath } from "../../room/groupPaths";
import { NamesPreview } from "./NamesPreview";
import { RosterForm } from "./RosterForm";
import type { Roster } from "./roster";
import "./add-pupils.css";

export function AddPupilsPage({ id }: { id: string }) {
  return <ForLeaders id={id}>{(group) => <Steps group={group} />}</ForLeaders>;
}

function Steps({ group }: { group: Group }) {
  const [text, setText] = usePageState("pasted", "");
  const [roster, setRoster] = usePageState<Roster | null>("roster", null);
  useCloseWarning(!!roster || !!text.trim());
  return (
    <GroupSubpage
      title={t`Add pupils`}
      groupName={group.name}
      back={groupTabPath(group.id, "members")}
    >
      {roster ? (
        <NamesPreview group={group} roster={roster} onChange={setRoster} />
      ) : (
        <RosterForm text={text} onType={setText} onRead={setRoster} />
      )}
    </GroupSubpage>
  );
}
