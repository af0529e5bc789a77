import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { headCount } from "../../features/groups/headCount";
import type { Group } from "../../features/groups/queries";
import { RoomButton } from "../../features/groups/RoomButton";
import { useMyGroups } from "../../features/groups/useMyGroups";
import { hueOf } from "../../lib/hues";
import { useTitle } from "../../lib/useTitle";
import { hasAccount, isPupil, useMe } from "../../player/session";
import { CARD_PATH, groupPath } from "../../room/groupPaths";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { JoinForm } from "./JoinForm";
import { NewGroupForm } from "./NewGroupForm";
import "../../game/rows.css";
import "../../features/groups/groups.css";

export function GroupsPage() {
  useTitle(t`Groups`);
  const me = useMe();
  const { data: groups, error, isLoading } = useMyGroups();
  if (me === undefined || isLoading) return <Loading />;
  return (
    <div className="stack group-page">
      <h1 className="centred">
        <Trans>Groups</Trans>
      </h1>
      <Problem error={error} />
      {groups?.length ? (
        <ul className="card snug" aria-label={t`My groups`}>
          {groups.map((group) => (
            <Row key={group.id} group={group} />
          ))}
        </ul>
      ) : (
        <p className="centred soft">
          <Trans>
            Homework for a class, or a league for a club. Everybody plays the same board, in their
            own time.
          </Trans>
        </p>
      )}
      {!isPupil(me) && (
        <>
          <NewGroupForm isMain={!groups?.length} />
          <JoinForm />
          {!hasAccount(me) && (
            <p className="centred soft">
              <Trans>
                A pupil?{" "}
                <Link href={CARD_PATH} state={null}>
                  Sign in with your card
                </Link>
              </Trans>
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Row({ group }: { group: Group }) {
  const { id, name, leader } = group;
  return (
    <li className="game-row">
      <Link href={groupPath(id)} className="game-about">
        <span className="game-die" style={{ background: hueOf(id) }} aria-hidden="true">
          {[...name][0]?.toUpperCase()}
        </span>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span className="game-facts soft">
          <span>{headCount(group)}</span>{" "}
          {leader && (
            <span>
              <Trans comment="“It” is a group.">You lead it</Trans>
            </span>
          )}
        </span>
      </Link>
      <RoomButton group={group} />
    </li>
  );
}
