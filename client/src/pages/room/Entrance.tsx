import { plural, t } from "@lingui/core/macro";
import type { RoomSummary, RoomTotals } from "../../api/types";
import { day } from "../../lib/wording";
import { invitationPath } from "../../room/paths";
import { RoomCode } from "../../room/RoomCode";
import { CopyLink } from "../../ui/CopyLink";
import { MainAction } from "./MainAction";
import { useRefusedEntry } from "./useRoom";

const DAYS_KEPT = 180;

/** The ways into the room, or why the viewer has none. */
export function Entrance({ me, ...totals }: RoomTotals & { me: string | undefined }) {
  const { room } = totals;
  const refusal = useRefusedEntry(totals, me);
  if (refusal === undefined) return <div className="list-placeholder" aria-busy="true" />;
  if (refusal) return <p className="card centred">{refusal}</p>;
  return (
    <section className="card stack">
      <RoomCode code={room.code} />
      <MainAction room={room} isOwner={room.owner === me} />
      <CopyLink label={t`Invitation link`} path={invitationPath(room.code)} />
      <p className="soft small">{howLongKept(room)}</p>
    </section>
  );
}

function howLongKept({ expires_at }: RoomSummary): string {
  return expires_at
    ? t`Kept until ${{ date: day(expires_at) }}, and longer if it is used again.`
    : plural(
        { days: DAYS_KEPT },
        {
          one: "Kept for # day after it is last used.",
          other: "Kept for # days after it is last used.",
        },
      );
}
