import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { newRequestId, request, withRetries } from "../../api/http";
import type { RoomTotals } from "../../api/types";
import { markedName } from "../../player/names";
import { useRemovePlayer } from "../../room/host/commands";
import { Choice } from "../../ui/Choice";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { toast } from "../../ui/Toast";

type Props = RoomTotals & { me: string | undefined; onChanged: () => void };

/** What the owner can do about any member, also one who is not in the present round. */
export function MemberActions({ room, players, me, onChanged }: Props) {
  const choiceId = useId();
  const [chosen, setChosen] = useState("");
  const [plays, setPlays] = useState(true);
  const members = players.filter(({ id, member, deleted }) => member && !deleted && id !== me);
  const member = members.find(({ id }) => id === chosen);
  const removing = useRemovePlayer(room.game_id);
  const handing = useMutation({
    mutationFn(player: string) {
      // With one id for every try, a retry is not refused for coming from a former owner.
      const body = { player, plays, request_id: newRequestId() };
      const path = { id: room.game_id };
      return withRetries(() => request("PUT", "/games/{id}/owner", { path, body }));
    },
    onSuccess() {
      toast.set("The room is handed over.");
      onChanged();
    },
  });
  if (members.length === 0) return null;
  return (
    <>
      <div className="field">
        <label htmlFor={choiceId}>Hand over to, or remove</label>
        <select
          id={choiceId}
          className="input"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">Choose a member</option>
          {members.map((one) => (
            <option key={one.id} value={one.id}>
              {markedName(one, players)}
            </option>
          ))}
        </select>
      </div>
      {member && (
        <>
          <Choice
            legend="As the owner, they would"
            choices={[
              ["play", "Play too"],
              ["host", "Only host"],
            ]}
            value={plays ? "play" : "host"}
            onChange={(role) => setPlays(role === "play")}
          />
          <ConfirmButton
            label="Hand over"
            icon="person"
            question={`Hand the room to ${markedName(member, players)}?`}
            warning="They become its owner and host. Only they can hand it back."
            answer="Hand it over"
            cancelLabel="Keep it"
            onConfirm={() => handing.mutate(member.id)}
          />
          <ConfirmButton
            label="Remove from the room"
            icon="leave"
            question={`Remove ${markedName(member, players)} for good?`}
            warning="They cannot come back, and they leave the totals."
            answer="Remove"
            cancelLabel="Let them stay"
            onConfirm={() => removing.mutate(member.id, { onSuccess: onChanged })}
          />
        </>
      )}
      <Problem error={handing.error ?? removing.error} />
    </>
  );
}
