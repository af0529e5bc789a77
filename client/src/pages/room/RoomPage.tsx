import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { RoomSummary } from "../../api/types";
import { useTitle } from "../../lib/useTitle";
import { day } from "../../lib/wording";
import { isGuest, useMe } from "../../player/session";
import { GuestOwnerAdvice } from "../../room/GuestOwnerAdvice";
import { SetUpButton } from "../../room/NextRoundButton";
import { invitationPath } from "../../room/paths";
import { RoomCode } from "../../room/RoomCode";
import { CopyLink } from "../../ui/CopyLink";
import { Loading, RefusedPage } from "../../ui/Notice";
import { MoreActions } from "./MoreActions";
import { Rounds } from "./Rounds";
import { Totals } from "./Totals";
import { isBetweenRounds, useRoom } from "./useRoom";
import "./room-page.css";

const DAYS_KEPT = 180;

/** A room across its rounds. */
export function RoomPage({ code }: { code: string }) {
  const me = useMe();
  const { data, error, refetch } = useRoom(code);
  if (!data && error) return <RefusedPage error={error} missing={t`No room here`} />;
  if (!data || me === undefined) return <Loading />;
  const { room, players } = data;
  const isOwner = room.owner === me?.id;
  return (
    <div className="room-page">
      <Heading room={room} isOwner={isOwner} />
      <div className="stack">
        {!room.kept ? (
          <p className="card centred">
            <Trans>This room has closed.</Trans>
          </p>
        ) : (
          <>
            <section className="card stack">
              <RoomCode code={room.code} />
              <MainAction room={room} isOwner={isOwner} />
              <CopyLink label={t`Invitation link`} path={invitationPath(room.code)} />
              <p className="soft small">
                {room.expires_at
                  ? t`Kept until ${{ date: day(room.expires_at) }}, and longer if it is used again.`
                  : plural(
                      { days: DAYS_KEPT },
                      {
                        one: "Kept for # day after it is last used.",
                        other: "Kept for # days after it is last used.",
                      },
                    )}
              </p>
            </section>
            {isOwner && isGuest(me) && <GuestOwnerAdvice />}
            <MoreActions room={room} players={players} me={me?.id} onChanged={refetch} />
          </>
        )}
      </div>
      <div className="stack">
        <Totals room={room} players={players} me={me?.id} />
        {room.rounds > 0 && (
          <Rounds key={room.rounds} code={room.code} people={players} me={me?.id} />
        )}
      </div>
    </div>
  );
}

type Props = { room: RoomSummary; isOwner: boolean };

function Heading({ room, isOwner }: Props) {
  const { code, owner_name: name } = room;
  useTitle(t`Room ${code}`);
  return (
    <h1 className="centred">
      {isOwner && t`Your room`}
      {!isOwner &&
        (name ? (
          <Trans>
            <bdi>{name}</bdi>’s room
          </Trans>
        ) : (
          t`Room`
        ))}
    </h1>
  );
}

function MainAction({ room, isOwner }: Props) {
  const isQuiet = isBetweenRounds(room);
  if (isQuiet && isOwner) return <SetUpButton gameId={room.game_id} look="primary large" />;
  const round = room.rounds + 1;
  const toRound = isOwner ? t`Go to round ${round}` : t`Join round ${round}`;
  // The invitation seats whoever plays, and lets an owner who only hosts straight through.
  return (
    <Link href={invitationPath(room.code)} className="button primary large">
      {isQuiet ? t`Join the next round` : toRound}
    </Link>
  );
}
