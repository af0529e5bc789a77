import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { usePages } from "../../api/usePages";
import { AssignmentRow } from "../../features/groups/AssignmentRow";
import { type Group, leadsClass, REFRESH_MS } from "../../features/groups/queries";
import { groupPath, sameAgainPath } from "../../room/groupPaths";
import { Icon } from "../../ui/Icon";
import { PagedList } from "../../ui/PagedList";
import { Invitation } from "./Invitation";

export function Assignments({ group }: { group: Group }) {
  const { id, leader } = group;
  const pages = usePages("/groups/{id}/assignments", {
    path: { id },
    query: { limit: 10 },
    refetchInterval: REFRESH_MS,
  });
  const latest = pages.number === 1 ? pages.items?.[0] : undefined;
  const isAlone = leader && group.member_count === 1;
  const none = leader
    ? t`Set a board or a word list, and everybody plays it before it closes.`
    : t`Nothing has been set yet.`;
  return (
    <>
      {isAlone && <FirstMembers group={group} />}
      {leader && (
        <div className="row group-actions">
          <Link href={groupPath(id, "set")} className={`button ${isAlone ? "" : "primary"}`}>
            <Icon name="plus" />
            <Trans>Set an assignment</Trans>
          </Link>
          {latest && (
            <Link href={sameAgainPath(latest)} className="button">
              <Icon name="turn" />
              <Trans>Same again next week</Trans>
            </Link>
          )}
        </div>
      )}
      <section className="card snug">
        <PagedList pages={pages} none={none}>
          {(items) => (
            <ul aria-label={t`Assignments`}>
              {items.map((it) => (
                <AssignmentRow key={it.id} assignment={it} plays={!leadsClass(group)} />
              ))}
            </ul>
          )}
        </PagedList>
      </section>
    </>
  );
}

function FirstMembers({ group }: { group: Group }) {
  return (
    <section className="card stack">
      <h2>
        <Trans>A class?</Trans>
      </h2>
      <p className="soft">
        <Trans>Each pupil gets a sign-in card, and needs no e-mail or password.</Trans>
      </p>
      <Link href={groupPath(group.id, "add")} className="button primary large">
        <Trans>Add pupils</Trans>
      </Link>
      {group.open && (
        <>
          <h2>
            <Trans>A club?</Trans>
          </h2>
          <Invitation group={group} />
        </>
      )}
    </section>
  );
}
