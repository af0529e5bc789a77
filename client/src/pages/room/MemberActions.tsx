import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      toast.set(t`The room is handed over.`);
      onChanged();
    },
  });
  if (members.length === 0) return null;
  return (
    <>
      <div className="field">
        <label htmlFor={choiceId}>
          <Trans>Hand over to, or remove</Trans>
        </label>
        <select
          id={choiceId}
          className="input"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value="">
            <Trans>Choose a member</Trans>
          </option>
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
            legend={t({
              message: "As the owner, they would",
              comment: "Of one member. The choices are “Play too” and “Only host”",
            })}
            choices={[
              ["play", t`Play too`],
              ["host", t({ message: "Only host", comment: "To host without playing" })],
            ]}
            value={plays ? "play" : "host"}
            onChange={(role) => setPlays(role === "play")}
          />
          <ConfirmButton
            label={t`Hand over`}
            icon="person"
            question={t`Hand the room to ${{ name: markedName(member, players) }}?`}
            warning={t`They become its owner and host. Only they can hand it back.`}
            answer={t({ message: "Hand it over", context: "room" })}
            cancelLabel={t({ message: "Keep it", context: "room" })}
            onConfirm={() => handing.mutate(member.id)}
          />
          <ConfirmButton
            label={t`Remove from the room`}
            icon="leave"
            question={t`Remove ${{ name: markedName(member, players) }} for good?`}
            warning={t`They cannot come back, and they leave the totals.`}
            answer={t`Remove`}
            cancelLabel={t`Let them stay`}
            onConfirm={() => removing.mutate(member.id, { onSuccess: onChanged })}
          />
        </>
      )}
      <Problem error={handing.error ?? removing.error} />
    </>
  );
}
