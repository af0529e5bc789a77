import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../api/http";
import type { LeaderPage } from "../api/types";
import { hasAccount, useMe } from "../player/session";
import { Empty } from "../ui/Notice";
import { Pager, usePages } from "../ui/Pager";
import { Problem } from "../ui/Problem";
import { Leaders } from "./Leaders";

/** The leaderboard at a path of the API, a page at a time. */
export function Ranking({ path }: { path: string }) {
  const me = useMe();
  const pages = usePages(path);
  const { data: page, error } = useQuery({
    queryKey: [path, pages.cursor],
    queryFn: () => request<LeaderPage>("GET", `${path}?cursor=${pages.cursor}`),
  });
  return (
    <>
      <Problem error={error} />
      {page?.items.length === 0 ? (
        <Empty>Nobody yet. First place is free.</Empty>
      ) : (
        <Leaders leaders={page?.items} me={me?.id} />
      )}
      <Pager pages={pages} page={page} labels={["Higher", "Lower"]} />
    </>
  );
}

export function SignUpToRank() {
  const me = useMe();
  if (me === undefined || hasAccount(me)) return null;
  return (
    <p className="centred soft">
      Only accounts are listed. <Link href="/sign-up">Sign up</Link> to take your place.
    </p>
  );
}
