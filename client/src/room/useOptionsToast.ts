import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import type { GameView } from "../api/types";
import { describeChanges } from "../settings/describe";
import { toast } from "../ui/Toast";

/** Outside the hook, because a change of game replaces the whole screen. */
let lastSeen: GameView | undefined;

/** Tells everyone but the host when the options of the round that they wait for change. */
export function useOptionsToast(game: GameView, me: string | undefined) {
  useEffect(() => {
    const before = lastSeen;
    lastSeen = game;
    if (before?.id !== game.id || game.host === me) return;
    const changes = describeChanges(before.settings, game.settings).join(" · ");
    if (changes) toast.set(t`New options: ${changes}`);
  }, [game, me]);
}
