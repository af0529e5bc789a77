import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { RoomSummary } from "../../api/types";
import { SetUpButton } from "../../room/NextRoundButton";
import { invitationPath } from "../../room/paths";

/** The way into the room's present or next round. */
export function MainAction({ room, isOwner }: { room: RoomSummary; isOwner: boolean }) {
  const isBetweenRounds = room.status === "finished" || room.status === "cancelled";
  if (isBetweenRounds && isOwner) return <SetUpButton gameId={room.game_id} look="primary large" />;
  // No number, since a series counts its rounds from its own first.
  const toRound = isOwner ? t`Go to the round` : t`Join the round`;
  // The invitation seats whoever plays, and lets an owner who only hosts straight through.
  return (
    <Link href={invitationPath(room.code)} className="button primary large">
      {isBetweenRounds ? t`Join the next round` : toRound}
    </Link>
  );
}
