import { useMutation } from "@tanstack/react-query";
import { command } from "../api/http";
import { goToGame } from "../game/commands";
import { receive } from "../game/useGame";
import { ensurePlayer } from "../player/session";

/** Asks a route that deals the player a game of its own choosing, and goes to that game. */
export function useSoloGame(path: string) {
  return useMutation({
    async mutationFn() {
      await ensurePlayer();
      return receive(await command(path));
    },
    onSuccess: goToGame,
  });
}
