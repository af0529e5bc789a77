import { t } from "@lingui/core/macro";
import { useIsMutating } from "@tanstack/react-query";
import { request } from "../../api/http";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { DOUBLE_TAP_MS } from "./TapGuard";
import { type Action, useAction } from "./useAction";

const UNDOING = ["undo"];

type Props = { action: Action; label: string; describedBy: string };

export function UndoButton({ action, label, describedBy }: Props) {
  const undoing = useAction(UNDOING);
  const isBusy = useIsMutating({ mutationKey: UNDOING }) > 0;

  // An undo puts another Undo in this one's place, which the second tap of two must not reach.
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
