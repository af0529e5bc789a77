import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { command } from "../api/http";
import type { BotLevel, Person } from "../api/types";
import { storeGame } from "../game/useGame";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { toast } from "../ui/Toast";
import { useRemovePlayer } from "./host/commands";

const LEVELS: [BotLevel, string][] = [
  ["easy", t({ message: "Easy", context: "bot level" })],
  ["medium", t({ message: "Medium", context: "bot level" })],
  ["hard", t({ message: "Hard", context: "bot level" })],
];

export function AddBot({ gameId }: { gameId: string }) {
  const adding = useMutation({
    mutationFn: (level: BotLevel) =>
      command("/games/{id}/bots", { path: { id: gameId }, body: { level } }),
    onSuccess: storeGame,
  });
  return (
    <fieldset className="field add-bot">
      <legend>
        <Trans>Add a bot</Trans>
      </legend>
      <div className="field-row">
        {LEVELS.map(([level, label]) => (
          <Button key={level} onClick={() => adding.mutate(level)}>
            <Icon name="plus" />
            {label}
          </Button>
        ))}
      </div>
      <Problem error={adding.error} />
    </fieldset>
  );
}

type RemoveProps = { gameId: string; bot: Person; onRemoved: () => void };

export function RemoveBot({ gameId, bot, onRemoved }: RemoveProps) {
  const removing = useRemovePlayer(gameId);
  const remove = () =>
    removing.mutateAsync(bot.id).then(onRemoved, ({ message }) => toast.set(message));
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={t`Remove ${{ name: bot.name }}`}
      onClick={remove}
    >
      <Icon name="cross" />
    </button>
  );
}
