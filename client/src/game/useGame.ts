import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../api/http";
import { queryClient } from "../api/queryClient";
import { connection, listen } from "../api/socket";
import type { GameMessage, GameView } from "../api/types";
import { pace } from "../lib/pacing";
import { useStore } from "../lib/store";
import type { Game } from "./state";
import { changeReader, withMessage, withView } from "./updates";

export const POLL_MS = 2000;

const keyOf = (id: string) => ["game", id];

/** Caches a game that came as the answer to a request. */
export function storeGame(view: GameView): Game {
  const game = withView(queryClient.getQueryData<Game>(keyOf(view.id)), view, performance.now());
  queryClient.setQueryData(keyOf(view.id), game);
  return game;
}

/** A game, kept up to date. It is polled while the socket is down, so play works where sockets are blocked. */
export function useGame(id: string, enabled = true) {
  const lost = useStore(connection) === "lost";

  useEffect(() => {
    if (!enabled) return;
    const read = changeReader();
    return listen<GameMessage>(`/topic/games/${id}/changes`, (sent) => {
      const [message, now] = [read(sent), performance.now()];
      pace(() =>
        queryClient.setQueryData<Game>(keyOf(id), (known) => withMessage(known, message, now)),
      );
    });
  }, [id, enabled]);

  return useQuery({
    queryKey: keyOf(id),
    queryFn: async () => storeGame(await request("GET", "/games/{id}", { path: { id } })),
    // A game that a request has just answered with need not be asked for again.
    staleTime: 1000,
    refetchInterval: lost && POLL_MS,
    enabled,
  });
}

/** A large game's results arrive without their words. Fetches those, and is true until they come. */
export function useRestOfResults({ id, brief, seq }: GameView, isNeeded = true): boolean {
  useQuery({
    queryKey: ["whole game", id, seq],
    queryFn: async () => storeGame(await request("GET", "/games/{id}", { path: { id } })),
    enabled: brief && isNeeded,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  return brief && isNeeded;
}
