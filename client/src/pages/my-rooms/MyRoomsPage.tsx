import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Player, RoomSummary } from "../../api/types";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { day } from "../../lib/wording";
import { isGuest, useMe } from "../../player/session";
import { GuestOwnerAdvice } from "../../room/GuestOwnerAdvice";
import { roomPath } from "../../room/paths";
import { PRESETS, presetOf } from "../../settings/presets";
import { Empty, Loading } from "../../ui/Notice";
import { PagedList } from "../../ui/PagedList";
import "../../game/rows.css";
import "./my-rooms.css";

const NO_ROOMS = t`No rooms yet. Press Play with friends on Home, or join with a code.`;
const LIVE: Partial<Record<RoomSummary["status"], string>> = {
  open: t({
    message: "gathering",
    context: "state of a room",
    comment: "Its players are gathering",
  }),
  starting: t({ message: "playing", context: "state of a room" }),
  active: t({ message: "playing", context: "state of a room" }),
};

export function MyRoomsPage() {
  useTitle(t`My rooms`);
  const me = useMe();
  if (me === undefined) return <Loading />;
  return (
    <div className="my-rooms narrow stack">
      <h1 className="centred">
        <Trans>My rooms</Trans>
      </h1>
      {me ? <Rooms key={me.id} me={me} /> : <SignedOut />}
    </div>
  );
}

function SignedOut() {
  return (
    <section className="card stack">
      <Empty>{NO_ROOMS}</Empty>
      <p className="centred">
        <Trans>
          <Link href="/sign-in">Sign in</Link> to find the rooms of your account.
        </Trans>
      </p>
    </section>
  );
}

function Rooms({ me }: { me: Player }) {
  const pages = usePages("/me/rooms", { query: { limit: 10 } });
  return (
    <>
      <section className="card snug">
        <PagedList pages={pages} none={NO_ROOMS}>
          {(rooms) => (
            <ul aria-label={t`My rooms`}>
              {rooms.map((room) => (
                <Row key={room.id} room={room} me={me.id} />
              ))}
            </ul>
          )}
        </PagedList>
      </section>
      {isGuest(me) && pages.items?.some(({ owner }) => owner === me.id) && <GuestOwnerAdvice />}
    </>
  );
}

function Row({ room, me }: { room: RoomSummary; me: string }) {
  const { name, colour } = PRESETS[presetOf({ mode: room.mode, values: room.values })];
  const { rounds, member_count: members } = room;
  return (
    <li className="game-row">
      <Link href={roomPath(room.code)} className="game-about">
        <span className="game-die" style={{ background: colour }} aria-hidden="true">
          {name[0]}
        </span>
        <strong>
          {room.code}{" "}
          <span className="soft">
            {room.owner === me ? t({ message: "yours", context: "room" }) : <Owner room={room} />}
          </span>
        </strong>
        <span className="game-facts soft">
          <span>{name}</span> <span>{plural(rounds, { one: "# round", other: "# rounds" })}</span>{" "}
          <span>{plural(members, { one: "# member", other: "# members" })}</span>{" "}
          <span>{day(room.used_at)}</span>
        </span>
      </Link>
      {LIVE[room.status] && <span className="tag">{LIVE[room.status]}</span>}
    </li>
  );
}

function Owner({ room: { owner_name } }: { room: RoomSummary }) {
  return (
    owner_name && (
      <Trans comment="After the code of somebody else's room">
        with <bdi>{owner_name}</bdi>
      </Trans>
    )
  );
}
