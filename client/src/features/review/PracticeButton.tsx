import { Link } from "wouter";
import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { DAILY_PATH } from "../daily/today";
import { useMisses } from "./misses";

export function PracticeButton({ look = "pine" }: { look?: "pine" | "primary large" }) {
  const dealing = useSoloGame(() => command("/practice"));
  const misses = useMisses();
  // The server plants any of the misses, so a practice board could give the daily's words away.
  if (misses?.someHeld) {
    return (
      <p className="soft small centred">
        Practice waits until you are done with <Link href={DAILY_PATH}>today’s board</Link>.
      </p>
    );
  }
  return (
    <>
      <Button look={look} disabled={!misses || dealing.isPending} onClick={() => dealing.mutate()}>
        <Icon name="target" />
        Practice my misses
      </Button>
      <Problem error={dealing.error} />
    </>
  );
}
