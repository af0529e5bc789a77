import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { Schema } from "../../api/types";
import { createStore } from "../../lib/store";
import { toast } from "../../ui/Toast";
import { checkRoleAfter, refreshAfterAction, showRuling } from "./queries";

export type Action = Schema<"Action">;
export type Send = () => Promise<Schema<"Acted">>;

/** What was done last, for the offer to undo it. It outlasts a move to another section. */
export const lastAction = createStore<Action | null>(null);

/** Sends an operator's action, and offers to undo it. */
export function useAction(mutationKey?: string[]) {
  return useMutation({
    mutationKey,
    mutationFn: (send: Send) => send(),
    onSuccess({ action }) {
      lastAction.set(action);
      toast.set(action ? null : t`That was done already. The log can undo it.`);
      if (action?.language && action.word) showRuling(action.language, action.word, action.after);
    },
    onError: checkRoleAfter,
    // Also after a failure, since a request that got no answer may have taken effect.
    onSettled: () => void refreshAfterAction(),
  });
}
