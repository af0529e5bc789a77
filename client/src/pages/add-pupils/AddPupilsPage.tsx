import { t } from "@lingui/core/macro";
import { ForLeaders } from "../../features/groups/Gates";
import { GroupSubpage } from "../../features/groups/GroupSubpage";
import type { Group } from "../../features/groups/queries";
import { usePageState } from "../../lib/usePageState";
import { groupTabPath } from "../../room/groupPaths";
import { NamesPreview } from "./NamesPreview";
import { RegisterForm } from "./RegisterForm";
import type { Register } from "./register";
import "./add-pupils.css";

export function AddPupilsPage({ id }: { id: string }) {
  return <ForLeaders id={id}>{(group) => <Steps group={group} />}</ForLeaders>;
}

function Steps({ group }: { group: Group }) {
  const [text, setText] = usePageState("pasted", "");
  const [register, setRegister] = usePageState<Register | null>("register", null);
  return (
    <GroupSubpage
      title={t`Add pupils`}
      groupName={group.name}
      back={groupTabPath(group.id, "members")}
    >
      {register ? (
        <NamesPreview group={group} register={register} onChange={setRegister} />
      ) : (
        <RegisterForm text={text} onType={setText} onRead={setRegister} />
      )}
    </GroupSubpage>
  );
}
