import { Trans } from "@lingui/react/macro";
import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { NO_SPOILERS } from "./misses";

export function PracticeButton({ look = "pine" }: { look?: "pine" | "primary large" }) {
  const dealing = useSoloGame(() => command("/practice", NO_SPOILERS));
  return (
    <>
      <Button look={look} disabled={dealing.isPending} onClick={() => dealing.mutate()}>
        <Icon name="target" />
        <Trans>Practice my misses</Trans>
      </Button>
      <Problem error={dealing.error} />
    </>
  );
}
