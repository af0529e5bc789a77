import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Link } from "wouter";
import { headCount } from "../../features/groups/headCount";
import { useHeldCards } from "../../features/groups/heldCards";
import { NewCardsButton } from "../../features/groups/NewCardsButton";
import { type Group, useMembers } from "../../features/groups/queries";
import { PlayerName } from "../../player/PlayerName";
import { isGuest, isPupil, useMe } from "../../player/session";
import { groupPath, groupTabPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { LoadedList } from "../../ui/LoadedList";
import { Invitation } from "./Invitation";
import { LeaveButton } from "./LeaveButton";
import { MemberSheet } from "./MemberSheet";
import "../../settings/options.css";

export function Members({ group }: { group: Group }) {
  const me = useMe();
  const members = useMembers(group.id);
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = members.data?.find(({ player }) => player === chosenId);
  return (
    <>
      {group.leader && <RosterButtons group={group} />}
      {group.open && !isPupil(me) && (
        <section className="card stack">
          <Invitation group={group} />
        </section>
      )}
      <section className="card snug stack">
        <h2>{headCount(group)}</h2>
        <LoadedList query={members}>
          {(items) => (
            <ul className="members" aria-label={t`Members`}>
              {items.map(({ player, name, bot, leader }) => (
                <li key={player} className="group-line">
                  <PlayerName
                    person={{ id: player, name, number: null, bot, deleted: false }}
                    isMe={player === me?.id}
                    linked
                  />
                  {leader && (
                    <span className="tag">
                      <Trans>leader</Trans>
                    </span>
                  )}
                  {group.leader && player !== me?.id && (
                    <Button aria-label={t`Edit ${name}`} onClick={() => choose(player)}>
                      <Trans>Edit</Trans>
                    </Button>
                  )}
                </li>
              ))}
            </ul>
          )}
        </LoadedList>
      </section>
      {group.leader && (
        <p className="soft small">
          {group.open ? (
            <Trans>
              A second leader first joins with their own account. Then choose Edit beside their
              name.
            </Trans>
          ) : (
            <Trans>
              A second leader first joins with their own account, so{" "}
              <Link href={groupTabPath(group.id, "settings")}>open the group</Link> for them. Then
              choose Edit beside their name.
            </Trans>
          )}
        </p>
      )}
      {isGuest(me) && (
        <p className="advice">
          <Trans>
            Only this browser knows you. <Link href="/sign-up">Sign up</Link> to keep your place and
            play on any device.
          </Trans>
        </p>
      )}
      {me && !isPupil(me) && !(group.leader && group.leader_count === 1) && (
        <LeaveButton group={group} me={me.id} />
      )}
      {chosen && <MemberSheet group={group} member={chosen} onClose={() => choose(null)} />}
    </>
  );
}

function RosterButtons({ group }: { group: Group }) {
  const { cards } = useHeldCards(group.id);
  return (
    <div className="row group-actions">
      <Link href={groupPath(group.id, "add")} className="button">
        <Icon name="plus" />
        <Trans>Add pupils</Trans>
      </Link>
      {cards.length > 0 && (
        <Link href={groupPath(group.id, "cards")} className="button">
          <Trans>Print cards</Trans>
        </Link>
      )}
      {group.roster_count > 0 && <NewCardsButton group={group} />}
    </div>
  );
}
