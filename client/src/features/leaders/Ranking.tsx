import { Link } from "wouter";
import type { Shape } from "../../api/types";
import type { Pages } from "../../api/usePages";
import { hasAccount, useMe } from "../../player/session";
import { Listing } from "../../ui/Listing";
import { Leaders } from "./Leaders";

/** A leaderboard, a page at a time. */
export function Ranking({ pages }: { pages: Pages<Shape<"Leader">> }) {
  const me = useMe();
  return (
    <Listing pages={pages} none="Nobody yet. First place is free." labels={["Higher", "Lower"]}>
      {(leaders) => <Leaders leaders={leaders} me={me?.id} />}
    </Listing>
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
