import { command, request } from "../api/http";
import type { GameView } from "../api/types";
import { storeGame } from "../game/useGame";
import { ensurePlayer } from "../player/session";

export function currentGame(code: string): Promise<GameView> {
  return request("GET", "/rooms/{code}", { path: { code } });
}

/** Enters by code, which is the only way into a private room between its rounds. */
export async function enterRoom(code: string): Promise<GameView> {
  await ensurePlayer();
  return storeGame(await command("/rooms/{code}/enter", { path: { code } }));
}
