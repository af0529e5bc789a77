import { useMutation } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import { command } from "../api/http";
import type { GameView, NewGame } from "../api/types";
import { ensurePlayer } from "../player/session";
import { receive } from "./useGame";

type Deed = "join" | "leave" | "start" | "pass" | "end" | "rematch";

export async function act(gameId: string, deed: Deed): Promise<GameView> {
  if (deed === "join") await ensurePlayer();
  return receive(await command(`/games/${gameId}/${deed}`));
}

export function useAct(gameId: string) {
  return useMutation({ mutationFn: (deed: Deed) => act(gameId, deed) });
}

/** Creates a game and goes to it. */
export function useNewGame() {
  return useMutation({
    async mutationFn(wish: NewGame) {
      await ensurePlayer();
      return receive(await command("/games", wish));
    },
    onSuccess: goToGame,
  });
}

export function gamePath({ id }: { id: string }): string {
  return `/g/${id}`;
}

export function goToGame(game: { id: string }) {
  // A rematch arrives both as an answer and as news, and Back should need one press.
  if (location.pathname !== gamePath(game)) navigate(gamePath(game));
}

export function goHome() {
  navigate("/");
}
