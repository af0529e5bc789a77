import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { newRequestId, request, withRetries } from "../../api/http";
import type { RoomTotals } from "../../api/types";
import { useGameAction } from "../../game/commands";
import { markedName } from "../../player/names";
import { MY_ROOMS_PATH, screenPath } from "../../room/paths";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { toast } from "../../ui/Toast";

type Props = RoomTotals & { me: string | undefined; onHandedOver: () => void };

/** What is seldom needed, folded away. */
export function MoreActions({ room, players, me, onHandedOver }: Props) {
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
        {isOwner && <HandOver room={room} players={players} me={me} onHandedOver={onHandedOver} />}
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

function HandOver({ room, players, me, onHandedOver }: Props) {
  const choiceId = useId();
  const [chosen, setChosen] = useState("");
  const members = players.filter(({ id, member, deleted }) => member && !deleted && id !== me);
  const heir = members.find(({ id }) => id === chosen);
  const handing = useMutation({
    mutationFn(player: string) {
      // With one id for every try, a retry is not refused for coming from a former owner.
      const body = { player, request_id: newRequestId() };
      const path = { id: room.game_id };
      return withRetries(() => request("PUT", "/games/{id}/owner", { path, body }));
    },
    onSuccess() {
      toast.set("The room is handed over.");
      onHandedOver();
    },
  });
  if (members.length === 0) return null;
  return (
    <>
      <div className="field">
        <label htmlFor={choiceId}>Hand the room over to</label>
        <select
          id={choiceId}
          className="input"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">Choose a member</option>
          {members.map((member) => (
            <option key={member.id} value={member.id}>
              {markedName(member, players)}
            </option>
          ))}
        </select>
      </div>
      {heir && (
        <ConfirmButton
          label="Hand over"
          icon="person"
          question={`Hand the room to ${markedName(heir, players)}?`}
          warning="They become its owner and host. Only they can hand it back."
          answer="Hand it over"
          cancelLabel="Keep it"
          onConfirm={() => handing.mutate(heir.id)}
        />
      )}
      <Problem error={handing.error} />
    </>
  );
}
