import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { groupPath } from "../../room/groupPaths";
import { Notice } from "../../ui/Notice";
import { ForMembers } from "./ForMembers";
import { type Group, useGroup } from "./queries";

type Props = { id: string; children: (group: Group) => ReactNode };

export function ForLeaders({ id, children }: Props) {
  return (
    <ForMembers query={useGroup(id)} missing={t`No group here`}>
      {(group) =>
        group.leader ? (
          children(group)
        ) : (
          <Notice title={t`For leaders only`}>
            <Trans>
              Go to <Link href={groupPath(id)}>the group’s page</Link>.
            </Trans>
          </Notice>
        )
      }
    </ForMembers>
  );
}
