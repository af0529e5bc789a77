import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { isRefusal } from "../../api/errors";
import type { RoomSummary } from "../../api/types";
import { useTitle } from "../../lib/useTitle";
import { isGuest, useMe } from "../../player/session";
import { GuestOwnerAdvice } from "../../room/GuestOwnerAdvice";
import { Loading, RefusedPage } from "../../ui/Notice";
import { Entrance } from "./Entrance";
import { MoreActions } from "./MoreActions";
import { Rounds } from "./Rounds";
import { Totals } from "./Totals";
import { useRoom } from "./useRoom";
import "./room-page.css";

/** A room across its rounds. */
export function RoomPage({ code }: { code: string }) {
  const me = useMe();
  const { data, error, refetch } = useRoom(code);
  // A room that was in sight can go too: it expires, or the viewer leaves its group.
  if (error && (!data || isRefusal(error, "not_found")))
    return <RefusedPage error={error} missing={t`No room here`} />;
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
            <Entrance room={room} players={players} me={me?.id} />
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
