import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      <summary>
        <Trans>More</Trans>
      </summary>
      <div className="stack">
        <Link href={screenPath(room.code)} className="button">
          <Icon name="eye" />
          <Trans>Big screen</Trans>
        </Link>
        {isOwner && <MemberActions room={room} players={players} me={me} onChanged={onChanged} />}
        {isOwner && (
          <ConfirmButton
            label={t`Close the room`}
            icon="cross"
            question={t`Close this room for good?`}
            warning={t`It leaves everyone’s rooms, and its totals go with it. Each round stays in its players’ histories.`}
            answer={t({ message: "Close it", context: "room" })}
            cancelLabel={t({ message: "Keep it", context: "room" })}
            onConfirm={() => end("close")}
          />
        )}
        {!isOwner && isMember && (
          <ConfirmButton
            label={t`Leave the room`}
            icon="leave"
            question={t`Leave this room?`}
            warning={t`It leaves your rooms. You will need its code to come back.`}
            answer={t`Leave`}
            cancelLabel={t`Stay`}
            onConfirm={() => end("leave")}
          />
        )}
        <Problem error={acting.error} />
      </div>
    </details>
  );
}
