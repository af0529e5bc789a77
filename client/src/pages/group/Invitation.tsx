import type { Group } from "../../features/groups/queries";
import { joinPath } from "../../room/groupPaths";
import { CopyLink } from "../../ui/CopyLink";

export function Invitation({ group: { code } }: { group: Group }) {
  return (
    <>
      <p className="soft">
        People join with the code <strong className="group-code">{code}</strong>, or with this link.
      </p>
      <CopyLink label="Link to join" path={joinPath(code)} />
    </>
  );
}
