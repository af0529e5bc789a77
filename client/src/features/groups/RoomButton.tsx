import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { command } from "../../api/http";
import { goToGame } from "../../game/navigation";
import { storeGame } from "../../game/useGame";
import { myLanguage } from "../../settings/boardLanguage";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/Toast";
import type { Group } from "./queries";

export function RoomButton({ group: { id, name, room_in_use } }: { group: Group }) {
  const entering = useMutation({
    mutationFn: async () =>
      storeGame(
        await command("/groups/{id}/room", { path: { id }, query: { language: myLanguage() } }),
      ),
    onSuccess: goToGame,
    onError: ({ message }) => toast.set(message),
  });
  return (
    <Button
      look={room_in_use ? "pine" : undefined}
      disabled={entering.isPending}
      onClick={() => entering.mutate()}
    >
      <Icon name="friends" />
      {room_in_use ? (
        <Trans comment="Only screen readers get the tagged part. {name} is a group.">
          Join the room<span className="spoken-only"> of {name}</span>
        </Trans>
      ) : (
        <Trans comment="Only screen readers get the tagged part. {name} is a group.">
          Room<span className="spoken-only"> of {name}</span>
        </Trans>
      )}
    </Button>
  );
}
