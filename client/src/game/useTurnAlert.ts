import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { sounds } from "../lib/sound";
import { urgentTitle } from "../lib/useTitle";
import { type Game, isSolo, isTurnOf } from "./state";

/** Whether it is this player's turn among others. If so, changes the title and plays a chime. */
export function useTurnAlert(game: Game | undefined, me: string | undefined): boolean {
  const isMyTurn = !!game && !isSolo(game) && isTurnOf(game, me);
  useEffect(() => {
    if (!isMyTurn) return;
    urgentTitle.set(`● ${t`Your turn!`}`);
    sounds.yourTurn();
    return () => urgentTitle.set(null);
  }, [isMyTurn]);
  return isMyTurn;
}
