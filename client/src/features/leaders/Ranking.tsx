import { Link } from "wouter";
import type { Schema } from "../../api/types";
import type { Pages } from "../../api/usePages";
import { hasAccount, isPupil, useMe } from "../../player/session";
import { PagedList } from "../../ui/PagedList";
import { Leaders } from "./Leaders";

type Props = { pages: Pages<Schema<"Leader">>; none?: string };

/** A leaderboard, a page at a time. */
export function Ranking({ pages, none = "Nobody yet. First place is free." }: Props) {
  const me = useMe();
  return (
    <PagedList pages={pages} none={none} labels={["Higher", "Lower"]}>
      {(leaders) => <Leaders leaders={leaders} me={me?.id} />}
    </PagedList>
  );
}

export function SignUpToRank() {
  const me = useMe();
  if (me === undefined || isPupil(me) || hasAccount(me)) return null;
  return (
    <p className="centred soft">
      Only accounts are listed. <Link href="/sign-up">Sign up</Link> to take your place.
    </p>
  );
}
