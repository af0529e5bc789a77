import { t } from "@lingui/core/macro";
import { useIsMutating } from "@tanstack/react-query";
import { request } from "../../api/http";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { DOUBLE_TAP_MS } from "./IgnoreDoubleTaps";
import { type Action, useAction } from "./useAction";

const UNDOING = ["undo"];

type Props = { action: Action; label: string; describedBy: string };

export function UndoButton({ action, label, describedBy }: Props) {
  const undoing = useAction(UNDOING);
  const isBusy = useIsMutating({ mutationKey: UNDOING }) > 0;

  // A new Undo button takes this one's place, so wait until a double tap would be over.
  async function undo() {
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    const acted = await request("POST", "/admin/actions/{id}/undo", { path: { id: action.id } });
    await pause;
    return acted;
  }

  return (
    <>
      <Button
        aria-describedby={describedBy}
        disabled={action.undone || isBusy}
        onClick={() => undoing.mutate(undo)}
      >
        {action.undone ? t({ message: "Undone", comment: "Of an operator’s action." }) : label}
      </Button>
      {!action.undone && <Problem error={undoing.error} />}
    </>
  );
}
