import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { RoomTotals } from "../../api/types";
import { useGameAction } from "../../game/commands";
import { MY_ROOMS_PATH, screenPath } from "../../room/paths";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { MemberActions } from "./MemberActions";

type Props = RoomTotals & { me: string | undefined; onChanged: () => void };

/** What is seldom needed, folded away. */
export function MoreActions({ room, players, me, onChanged }: Props) {
  const acting = useGameAction(room.game_id);
  const isOwner = room.owner === me;
  const isMember = players.some(({ id, member }) => id === me && member);

  function end(action: "close" | "leave") {
    acting.mutate(action, { onSuccess: () => navigate(MY_ROOMS_PATH, { replace: true }) });
  }

  return (
    <details className="fold card room-more">
      <summary>More</summary>
      <div className="stack">
        <Link href={screenPath(room.code)} className="button">
          <Icon name="eye" />
          Big screen
        </Link>
        {isOwner && <MemberActions room={room} players={players} me={me} onChanged={onChanged} />}
        {isOwner && (
          <ConfirmButton
            label="Close the room"
            icon="cross"
            question="Close this room for good?"
            warning="It leaves everyone’s rooms, and its totals go with it. Each round stays in its players’ histories."
            answer="Close it"
            cancelLabel="Keep it"
            onConfirm={() => end("close")}
          />
        )}
        {!isOwner && isMember && (
          <ConfirmButton
            label="Leave the room"
            icon="leave"
            question="Leave this room?"
            warning="It leaves your rooms. You will need its code to come back."
            answer="Leave"
            cancelLabel="Stay"
            onConfirm={() => end("leave")}
          />
        )}
        <Problem error={acting.error} />
      </div>
    </details>
  );
}
