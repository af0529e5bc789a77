import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Group } from "../../features/groups/queries";
import { joinPath } from "../../room/groupPaths";
import { CopyLink } from "../../ui/CopyLink";

export function Invitation({ group: { code } }: { group: Group }) {
  return (
    <>
      <p className="soft">
        <Trans>
          People join with the code <strong className="group-code">{code}</strong>, or with this
          link.
        </Trans>
      </p>
      <CopyLink label={t`Invitation link`} path={joinPath(code)} />
    </>
  );
}
