import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { gamePath } from "../../game/navigation";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import type { Assignment } from "./queries";
import { mayPlay } from "./tries";

type Props = { assignment: Assignment; look?: string; firstLabel?: string };

export function PlayButton({ assignment, look = "primary large", firstLabel = t`Play` }: Props) {
  const { id, running, game_id, tries_used } = assignment;
  const starting = useSoloGame(() => command("/assignments/{id}/play", { path: { id } }));
  if (!mayPlay(assignment)) return null;
  // A link, so that it spends no new try if this one has ended meanwhile.
  if (running && game_id) {
    return (
      <Link href={gamePath({ id: game_id })} className={`button ${look}`}>
        <Icon name="play" />
        <Trans>Continue</Trans>
      </Link>
    );
  }
  return (
    <>
      <Button look={look} disabled={starting.isPending} onClick={() => starting.mutate()}>
        <Icon name="play" />
        {tries_used ? t`Try again` : firstLabel}
      </Button>
      <Problem error={starting.error} />
    </>
  );
}
