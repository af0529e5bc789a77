import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { request, withRetries } from "../../api/http";
import type { GameView, Schema, Settings } from "../../api/types";
import { deal } from "../../game/commands";
import { lastDeal } from "../../game/saved";
import { storeGame } from "../../game/useGame";
import { boardRefusal } from "../../settings/familyBoard";
import { newGame } from "../../settings/newGame";
import { type GameRequest, type Options, optionsOf } from "../../settings/options";

/** Each of the host's requests sets a state, so it is safe to retry without a `request_id`. */
function useHostRequest<Value>(send: (value: Value) => Promise<GameView>) {
  return useMutation({
    mutationFn: async (value: Value) => storeGame(await withRetries(() => send(value))),
  });
}

export function useLockRoom(id: string) {
  return useHostRequest((locked: boolean) =>
    request("PUT", "/games/{id}/lock", { path: { id }, body: { locked } }),
  );
}

export function useSetSeries(id: string) {
  return useHostRequest((rounds: number | null) =>
    request("PUT", "/games/{id}/series", { path: { id }, body: { rounds } }),
  );
}

export function useRemovePlayer(id: string) {
  return useHostRequest((player: string) =>
    request("DELETE", "/games/{id}/players/{player}", { path: { id, player } }),
  );
}

export function useSetHandicap(id: string, player: string) {
  return useHostRequest((body: Schema<"NewHandicap">) =>
    request("PUT", "/games/{id}/players/{player}/handicap", { path: { id, player }, body }),
  );
}

export function useAllowWord(id: string) {
  return useHostRequest((word: string) =>
    request("POST", "/games/{id}/allow", { path: { id }, body: { word } }),
  );
}

/** With `keeps`, the game keeps its typed board or its list, which this browser does not have. */
export function useNewSettings({ id, settings }: GameView) {
  return useMutation({
    async mutationFn({ options, keeps }: { options: Options; keeps: boolean }) {
      const asked = { family: false, ...newGame(options, "friends"), listed: settings.listed };
      if (keeps && settings.custom_board && asked.family && !settings.family) {
        throw boardRefusal(t`Type the board again, so that it can be checked for a family game.`);
      }
      return deal({ ...asked, ...(keeps && keptContent(settings)) }, (body) =>
        withRetries(() => request("PUT", "/games/{id}/settings", { path: { id }, body })),
      );
    },
  });
}

function keptContent({ custom_board }: Settings): Partial<GameRequest> {
  return custom_board
    ? { custom_board: true, seed: undefined, size: undefined, min_words: undefined }
    : { custom_words: true };
}

/** An open game as options. Its seed and board last one round, and its list as long as the room. */
export function currentOptions(game: GameView): Options {
  const { scoring, auto_scoring, max_players, custom_board, custom_words } = game.settings;
  const dealt = lastDeal.get();
  const thisRound = dealt?.id === game.id ? dealt : null;
  const mayHaveList = custom_words || game.mode !== "search";
  const thisRoom = mayHaveList && dealt?.code === game.room.code ? dealt : null;
  return {
    ...optionsOf(game),
    scoring: game.mode === "classic" && !auto_scoring ? scoring : undefined,
    max_players: String(max_players),
    seed: thisRound?.seed ?? undefined,
    board: custom_board ? thisRound?.board : undefined,
    words: thisRoom?.words,
    list: thisRoom?.list,
    // A classic round has no such setting, so the list brings it back.
    ...(game.mode !== "search" && thisRoom?.exact && { exact: "yes", show_words: "yes" }),
  };
}
