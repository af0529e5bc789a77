import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Schema } from "../../api/types";
import type { Pages } from "../../api/usePages";
import { Provisional } from "../../player/Rating";
import { hasAccount, isPupil, useMe } from "../../player/session";
import { PagedList } from "../../ui/PagedList";
import { RankRow } from "./RankRow";

type Props = { pages: Pages<Schema<"Leader">>; none?: string };

/** A leaderboard, a page at a time. */
export function Ranking({ pages, none = t`Nobody yet. First place is free.` }: Props) {
  return (
    <PagedList
      pages={pages}
      none={none}
      labels={[
        t({ message: "Higher", comment: "The page of better ranks" }),
        t({ message: "Lower", comment: "The page of worse ranks" }),
      ]}
    >
      {(leaders) => (
        <ol className="leaders" aria-label={t`Leaders`}>
          {leaders.map((row) => (
            <RankRow key={row.player} row={row}>
              <strong>
                {row.value}
                {row.provisional && <Provisional />}
              </strong>
            </RankRow>
          ))}
        </ol>
      )}
    </PagedList>
  );
}

export function SignUpToRank() {
  const me = useMe();
  if (me === undefined || isPupil(me) || hasAccount(me)) return null;
  return (
    <p className="centred soft">
      <Trans>
        Only accounts are listed. <Link href="/sign-up">Sign up</Link> to take your place.
      </Trans>
    </p>
  );
}
