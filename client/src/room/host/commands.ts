import { useMutation } from "@tanstack/react-query";
import { insist, request } from "../../api/http";
import type { GameView } from "../../api/types";
import { deal } from "../../game/commands";
import { lastDeal } from "../../game/memory";
import { receive } from "../../game/useGame";
import { newGame } from "../../settings/newGame";
import { type Options, optionsOf } from "../../settings/options";

type Order = [method: "PUT" | "POST" | "DELETE", path: string, body?: object];

/** Each of a host's orders says how things shall be, so it is safe to send twice. */
function give(gameId: string, [method, path, body]: Order) {
  return insist(() => request<GameView>(method, `/games/${gameId}/${path}`, body));
}

export function useOrder(gameId: string) {
  return useMutation({ mutationFn: async (order: Order) => receive(await give(gameId, order)) });
}

export function useNewSettings({ id, settings: { listed } }: GameView) {
  return useMutation({
    mutationFn: (options: Options) =>
      deal({ family: false, ...newGame(options, "friends"), listed }, (body) =>
        give(id, ["PUT", "settings", body]),
      ),
  });
}

/** An open game as options. Its seed and board last one round, and its list as long as the room. */
export function presentOptions(game: GameView): Options {
  const { scoring, max_players, custom_words } = game.settings;
  const dealt = lastDeal.get();
  const thisRound = dealt?.id === game.id ? dealt : null;
  const mayHaveList = custom_words || game.mode !== "search";
  return {
    ...optionsOf(game),
    scoring: game.mode === "classic" ? scoring : undefined,
    max_players: String(max_players),
    seed: thisRound?.seed ?? undefined,
    board: thisRound?.board ?? undefined,
    words: mayHaveList && dealt?.code === game.room.code ? dealt.words : undefined,
  };
}
