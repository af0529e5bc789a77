/** Pages of a group show only to its members, and say how to get in to anybody else. */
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

type Props<T> = { query: UseQueryResult<T>; noun: string; children: (found: T) => ReactNode };

export function ForMembers<T>({ query: { data, error }, noun, children }: Props<T>) {
  const me = useMe();
  if (me === null || isRefusal(error, "not_found", "unauthenticated"))
    return <Outside noun={noun} name={me?.name} />;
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
    <ForMembers query={useGroup(id)} noun="group">
      {(group) =>
        group.leader ? (
          children(group)
        ) : (
          <Notice title="For leaders only">
            Go to <Link href={groupPath(id)}>the group’s page</Link>.
          </Notice>
        )
      }
    </ForMembers>
  );
}

function Outside({ noun, name }: { noun: string; name?: string }) {
  const title = name ? `No ${noun} here` : "Sign in first";
  useTitle(title);
  return (
    <div className="notice stack centred">
      <h1>{title}</h1>
      <p className="soft">
        {name ? (
          <>
            It has been deleted, or <bdi>{name}</bdi> is not a member.
          </>
        ) : (
          "Only the group’s members can open this page."
        )}
      </p>
      <Link href={CARD_PATH} className="button primary large">
        Sign in with your card
      </Link>
      <Link href="/sign-in" className="button">
        Sign in with a password
      </Link>
    </div>
  );
}
