/** Pages of a group show only to its members, and say how to get in to anybody else. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { isRefusal } from "../../api/errors";
import { useTitle } from "../../lib/useTitle";
import { useMe } from "../../player/session";
import { CARD_PATH, groupPath } from "../../room/groupPaths";
import { Loading, Notice, NotLoaded } from "../../ui/Notice";
import { type Group, useGroup } from "./queries";
import "./groups.css";

/** `missing` is the title for whoever may not see the page. */
type Props<T> = { query: UseQueryResult<T>; missing: string; children: (found: T) => ReactNode };

export function ForMembers<T>({ query: { data, error }, missing, children }: Props<T>) {
  const me = useMe();
  if (me === null || isRefusal(error, "not_found", "unauthenticated"))
    return <Outside missing={missing} name={me?.name} />;
  if (data) return children(data);
  return error ? <NotLoaded reason={error.message} /> : <Loading />;
}

export function ForLeaders({
  id,
  children,
}: {
  id: string;
  children: (group: Group) => ReactNode;
}) {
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

function Outside({ missing, name }: { missing: string; name?: string }) {
  const title = name ? missing : t`Sign in first`;
  useTitle(title);
  return (
    <div className="notice stack centred">
      <h1>{title}</h1>
      <p className="soft">
        {name ? (
          <Trans comment="“It” is a group or an assignment.">
            It has been deleted, or <bdi>{name}</bdi> is not a member.
          </Trans>
        ) : (
          t`Only the group’s members can open this page.`
        )}
      </p>
      <Link href={CARD_PATH} className="button primary large">
        <Trans>Sign in with your card</Trans>
      </Link>
      <Link href="/sign-in" className="button">
        <Trans>Sign in with a password</Trans>
      </Link>
    </div>
  );
}
