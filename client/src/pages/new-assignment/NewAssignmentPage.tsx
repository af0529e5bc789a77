import { t } from "@lingui/core/macro";
import { useSearchParams } from "wouter";
import { ForLeaders } from "../../features/groups/ForLeaders";
import { GroupSubpage } from "../../features/groups/GroupSubpage";
import { useAssignment } from "../../features/groups/queries";
import { groupPath } from "../../room/groupPaths";
import { Loading } from "../../ui/Notice";
import { AssignmentForm } from "./AssignmentForm";

export function NewAssignmentPage({ id }: { id: string }) {
  const [params] = useSearchParams();
  const { data: like, isLoading } = useAssignment(params.get("like"));
  return (
    <ForLeaders id={id}>
      {(group) =>
        isLoading ? (
          <Loading />
        ) : (
          <GroupSubpage title={t`Set an assignment`} groupName={group.name} back={groupPath(id)}>
            <AssignmentForm group={group} like={like} />
          </GroupSubpage>
        )
      }
    </ForLeaders>
  );
}
