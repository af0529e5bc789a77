import { Link } from "wouter";
import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { gamePath } from "../../game/navigation";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import type { Assignment } from "./queries";

export function mayPlay({ closed, running, tries, tries_used }: Assignment): boolean {
  return !closed && (running || tries_used < tries);
}

/** "2 tries". */
export function triesCount(tries: number): string {
  return `${tries} ${tries === 1 ? "try" : "tries"}`;
}

type Props = { assignment: Assignment; look?: string; firstLabel?: string };

export function PlayButton({ assignment, look = "primary large", firstLabel = "Play" }: Props) {
  const { id, running, game_id, tries_used } = assignment;
  const starting = useSoloGame(() => command("/assignments/{id}/play", { path: { id } }));
  if (!mayPlay(assignment)) return null;
  // A link, so that it spends no new try if this one has ended meanwhile.
  if (running && game_id) {
    return (
      <Link href={gamePath({ id: game_id })} className={`button ${look}`}>
        <Icon name="play" />
        Continue
      </Link>
    );
  }
  return (
    <>
      <Button look={look} disabled={starting.isPending} onClick={() => starting.mutate()}>
        <Icon name="play" />
        {tries_used ? "Try again" : firstLabel}
      </Button>
      <Problem error={starting.error} />
    </>
  );
}
