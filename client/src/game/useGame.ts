import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../api/http";
import { queries } from "../api/queries";
import { connection, listen } from "../api/socket";
import type { GameMessage, GameView } from "../api/types";
import { useStore } from "../lib/store";
import { withMessage, withView } from "./news";
import type { Game } from "./state";

export const POLL_MS = 2000;

const keyOf = (id: string) => ["game", id];

/** Takes in a game that came as the answer to a request. */
export function receive(view: GameView): Game {
  const game = withView(queries.getQueryData<Game>(keyOf(view.id)), view, performance.now());
  queries.setQueryData(keyOf(view.id), game);
  return game;
}

/** A game, live. While the socket is down it is polled, so play goes on where sockets are barred. */
export function useGame(id: string) {
  const lost = useStore(connection) === "lost";

  useEffect(
    () =>
      listen<GameMessage>(`/topic/games/${id}`, (message) => {
        queries.setQueryData<Game>(keyOf(id), (known) =>
          withMessage(known, message, performance.now()),
        );
      }),
    [id],
  );

  return useQuery({
    queryKey: keyOf(id),
    queryFn: async () => receive(await request("GET", "/games/{id}", { path: { id } })),
    refetchInterval: lost && POLL_MS,
  });
}

export function fetchAgain(id: string) {
  void queries.invalidateQueries({ queryKey: keyOf(id) });
}
