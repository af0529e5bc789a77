import { Trans } from "@lingui/react/macro";
import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { missesIn } from "./misses";

type Props = { language: string; look?: "pine" | "primary large" };

export function PracticeButton({ language, look = "pine" }: Props) {
  const dealing = useSoloGame(() => command("/practice", missesIn(language)));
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
