import { useMutation } from "@tanstack/react-query";
import { command } from "../api/http";
import type { GameView, NewGame } from "../api/types";
import { ensurePlayer } from "../player/session";
import { checkedRequest } from "../settings/checkedRequest";
import type { GameRequest } from "../settings/options";
import { withWordCountThatFits } from "../settings/wordCount";
import { toast } from "../ui/Toast";
import { goToGame } from "./navigation";
import { lastDeal } from "./saved";
import { isSolo } from "./state";
import { storeGame } from "./useGame";

type GameAction =
  "leave" | "start" | "pass" | "end" | "step-out" | "enter" | "close" | "pause" | "resume" | "hint";

export async function act(gameId: string, action: GameAction): Promise<GameView> {
  if (action === "enter") await ensurePlayer();
  return storeGame(await command(`/games/{id}/${action}`, { path: { id: gameId } }));
}

export function useGameAction(gameId: string) {
  return useMutation({ mutationFn: (action: GameAction) => act(gameId, action) });
}

/**
 * Leads from any round that is over to the room's current one, which it opens if need be. With
 * `sit` the player takes a seat. Without it, a host gets a round that waits for Start.
 */
export function useNextRound(gameId: string) {
  return useMutation({
    async mutationFn({ sit }: { sit: boolean }) {
      const query = { sit, keep_seats: false };
      return storeGame(await command("/games/{id}/next", { path: { id: gameId }, query }));
    },
  });
}

/** Shows a failure as a toast. For buttons by the board, where a message would move the board. */
export function actOrToast(gameId: string, action: GameAction) {
  act(gameId, action).catch(({ message }) => toast.set(message));
}

/** Asks for a game. Its seed, board and words are saved here, since the server never shows them. */
export async function deal(gameRequest: GameRequest, send: (body: NewGame) => Promise<GameView>) {
  const game = storeGame(await withWordCountThatFits(await checkedRequest(gameRequest), send));
  const { code } = game.room;
  const before = lastDeal.get();
  // Keep the room's word list while it plays a classic round.
  const { words, list, exact } =
    gameRequest.mode !== "search" && before?.code === code ? before : gameRequest;
  if (!isSolo(game))
    lastDeal.set({
      id: game.id,
      code,
      seed: gameRequest.seed,
      board: gameRequest.board,
      words,
      list,
      exact,
    });
  return game;
}

/** Creates a game and goes to it. */
export function useNewGame() {
  return useMutation({
    async mutationFn(gameRequest: GameRequest) {
      await ensurePlayer();
      return deal(gameRequest, (body) => command("/games", { body }));
    },
    onSuccess: goToGame,
  });
}

/** Goes to the game that `send` asks for, where the server chooses the board and the settings. */
export function useSoloGame(send: () => Promise<GameView>) {
  return useMutation({
    async mutationFn() {
      await ensurePlayer();
      return storeGame(await send());
    },
    onSuccess: goToGame,
  });
}
