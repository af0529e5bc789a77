import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { useSoloGame } from "./useSoloGame";

export function PracticeButton() {
  const dealing = useSoloGame("/practice");
  return (
    <>
      <button
        type="button"
        className="button pine"
        disabled={dealing.isPending}
        onClick={() => dealing.mutate()}
      >
        <Icon name="target" />
        Practice my misses
      </button>
      <Problem error={dealing.error} />
    </>
  );
}
