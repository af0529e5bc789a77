import { command } from "../../api/http";
import { useSoloGame } from "../../game/commands";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";

export function PracticeButton() {
  const dealing = useSoloGame(() => command("/practice"));
  return (
    <>
      <Button look="pine" disabled={dealing.isPending} onClick={() => dealing.mutate()}>
        <Icon name="target" />
        Practice my misses
      </Button>
      <Problem error={dealing.error} />
    </>
  );
}
