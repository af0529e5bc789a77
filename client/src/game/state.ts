/** A game as this page knows it, kept right whatever order the news arrives in. */
import type { FoundWord, GameMessage, GameView, PlayerRow } from "../api/types";

/** `deadline` is on the page's own steady clock, so a wrong time of day does not matter. */
export type Game = GameView & { deadline: number | null };

export function withView(known: Game | undefined, view: GameView, now: number): Game {
  if (known && view.seq < known.seq) return known;
  return { ...view, deadline: view.ms_left === null ? null : now + view.ms_left };
}

export function withMessage(known: Game | undefined, message: GameMessage, now: number) {
  if (message.game) return withView(known, message.game, now);
  if (!known || message.seq <= known.seq) return known;
  const rows = new Map([...known.players, ...(message.players ?? [])].map((row) => [row.id, row]));
  const finds = [...known.words, ...(message.words ?? [])];
  const words = [...new Map(finds.map((find) => [`${find.player} ${find.word}`, find])).values()];
  return { ...known, seq: message.seq, players: [...rows.values()], words };
}

export function seatOf(game: GameView, playerId: string | undefined): PlayerRow | undefined {
  return game.players.find((row) => row.id === playerId);
}

export function wordsOf(game: GameView, playerId: string | undefined): FoundWord[] {
  return game.words.filter((found) => found.player === playerId);
}

/** Seated, running the game, or expected back from the last round. */
export function isInRoom(game: GameView, playerId: string | undefined): boolean {
  return (
    game.host === playerId ||
    [...game.players, ...game.room.people].some(({ id }) => id === playerId)
  );
}

export function isSolo(game: GameView): boolean {
  return game.settings.max_players === 1;
}

export function isOver(game: GameView): boolean {
  return game.status === "finished" || game.status === "cancelled";
}

export function isUnderWay(game: GameView): boolean {
  return game.status === "starting" || game.status === "active";
}
