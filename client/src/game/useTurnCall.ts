import { useEffect } from "react";
import { sounds } from "../lib/sound";
import { urgentTitle } from "../lib/useTitle";
import { type Game, isSolo, isTurnOf } from "./state";

/** Whether others are waiting for this player, who is then called by the title and a chime. */
export function useTurnCall(game: Game | undefined, me: string | undefined): boolean {
  const called = !!game && !isSolo(game) && isTurnOf(game, me);
  useEffect(() => {
    if (!called) return;
    urgentTitle.set("● Your turn!");
    sounds.yourTurn();
    return () => urgentTitle.set(null);
  }, [called]);
  return called;
}
