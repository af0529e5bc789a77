import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { isRefusal } from "../../api/errors";
import { useTitle } from "../../lib/useTitle";
import { useMe } from "../../player/session";
import { CARD_PATH } from "../../room/groupPaths";
import { Loading, NotLoaded } from "../../ui/Notice";
import "./groups.css";

/** `missing` is the title for whoever may not see the page. */
type Props<T> = { query: UseQueryResult<T>; missing: string; children: (found: T) => ReactNode };

/** Shows a group's page to its members, and tells anybody else how to get in. */
export function ForMembers<T>({ query: { data, error }, missing, children }: Props<T>) {
  const me = useMe();
  if (me === null || isRefusal(error, "not_found", "unauthenticated"))
    return <NotAMember missing={missing} name={me?.name} />;
  if (data) return children(data);
  return error ? <NotLoaded reason={error.message} /> : <Loading />;
}

function NotAMember({ missing, name }: { missing: string; name?: string }) {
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
