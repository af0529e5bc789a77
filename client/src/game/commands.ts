import { useMutation } from "@tanstack/react-query";
import { command } from "../api/http";
import type { GameView, NewGame } from "../api/types";
import { ensurePlayer } from "../player/session";
import type { Wish } from "../settings/options";
import { withListRead } from "../settings/wordList";
import { toast } from "../ui/Toast";
import { lastDeal } from "./memory";
import { goToGame } from "./navigation";
import { isSolo } from "./state";
import { receive } from "./useGame";

type Deed =
  | "join"
  | "leave"
  | "start"
  | "pass"
  | "end"
  | "rematch"
  | "enter"
  | "next"
  | "pause"
  | "resume"
  | "hint";

export async function act(gameId: string, deed: Deed): Promise<GameView> {
  if (deed === "join" || deed === "enter") await ensurePlayer();
  return receive(await command(`/games/{id}/${deed}`, { path: { id: gameId } }));
}

export function useAct(gameId: string) {
  return useMutation({ mutationFn: (deed: Deed) => act(gameId, deed) });
}

/** For a button by the board, where a message of failure would push the board about. */
export function actOrToast(gameId: string, deed: Deed) {
  act(gameId, deed).catch(({ message }) => toast.set(message));
}

/** Sends a wish, and remembers the parts of it that the server will keep secret. */
export async function deal(wish: Wish, send: (body: NewGame) => Promise<GameView>) {
  const game = receive(await send(await withListRead(wish)));
  const { code } = game.room;
  const before = lastDeal.get();
  // A room's list outlasts rounds of the other game.
  const words = wish.mode !== "search" && before?.code === code ? before.words : wish.words;
  if (!isSolo(game)) lastDeal.set({ id: game.id, code, seed: wish.seed, board: wish.board, words });
  return game;
}

/** Creates a game and goes to it. */
export function useNewGame() {
  return useMutation({
    async mutationFn(wish: Wish) {
      await ensurePlayer();
      return deal(wish, (body) => command("/games", { body }));
    },
    onSuccess: goToGame,
  });
}

/** Goes to the game that `send` asks for, where the server chooses the board and the settings. */
export function useSoloGame(send: () => Promise<GameView>) {
  return useMutation({
    async mutationFn() {
      await ensurePlayer();
      return receive(await send());
    },
    onSuccess: goToGame,
  });
}
