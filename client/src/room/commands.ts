import { command, request } from "../api/http";
import type { GameView } from "../api/types";
import { act } from "../game/commands";
import { isRoomRound, onlyHosts } from "../game/state";
import { storeGame } from "../game/useGame";
import { ensurePlayer } from "../player/session";

export function currentGame(code: string): Promise<GameView> {
  return request("GET", "/rooms/{code}", { path: { code } });
}

/** The current round of this game's room, however many rounds later that is. */
export async function currentRound(id: string): Promise<GameView> {
  return storeGame(await request("GET", "/games/{id}/current", { path: { id } }));
}

/** Frees the player's seat, so that nobody waits for them. The room stays in My rooms. */
export async function giveUpSeat(game: GameView, me: string | undefined) {
  if (onlyHosts(game, me)) return;
  // Somebody who only looked in from the lobby would not want the room kept.
  const onlyLookedIn = game.settings.listed && game.room.round === 1 && game.status === "open";
  await act(game.id, isRoomRound(game) && !onlyLookedIn ? "step-out" : "leave");
}

/** Enters by code, which is the only way into a private room between its rounds. */
export async function enterRoom(code: string): Promise<GameView> {
  await ensurePlayer();
  return storeGame(await command("/rooms/{code}/enter", { path: { code } }));
}
