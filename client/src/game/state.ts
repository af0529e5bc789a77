/** The client's state of a game, and functions that read it. */
import type {
  FoundWord,
  GameMessage,
  GameSummary,
  GameView,
  Person,
  PlayerRow,
} from "../api/types";
import { hue } from "../lib/hues";
import { markedName } from "../player/names";

/** `deadline` is on the `performance.now()` clock, so a wrong system time does not matter. */
export type Game = GameView & {
  deadline: number | null;
  /** The latest message about one player's move. A full view does not include it. */
  move?: GameMessage;
};

export function seatOf(game: GameSummary, playerId: string | undefined): PlayerRow | undefined {
  return game.players.find((row) => row.id === playerId);
}

/** What to call a player at the start of a sentence. */
export function nameFor(
  game: GameSummary,
  playerId: string | null | undefined,
  me: string | undefined,
) {
  if (playerId === me) return "You";
  const seat = seatOf(game, playerId ?? undefined);
  return seat ? markedName(seat) : "Somebody";
}

export const NAME_LIST = new Intl.ListFormat("en-GB");
const NAMED_RIVALS = 3;

/** Everybody else in a game, by name if they are few. */
export function rivalsOf({ players }: GameSummary, playerId: string | undefined): string {
  const rivals = players.filter(({ id }) => id !== playerId);
  if (rivals.length > NAMED_RIVALS) return `${rivals.length} others`;
  return NAME_LIST.format(rivals.map(markedName));
}

export function isTurnOf(game: GameView, playerId: string | undefined): boolean {
  return game.status === "active" && game.turn === playerId;
}

export function wordsOf(game: GameView, playerId: string | undefined): FoundWord[] {
  return game.words.filter((found) => found.player === playerId);
}

/** One find for each word, even if several players or messages reported it. */
export function uniqueByWord<Find extends { word: string }>(finds: Find[]): Find[] {
  return [...new Map(finds.map((find) => [find.word, find])).values()];
}

/** Seated players first, so that an index gives the seat's colour, then the rest of the room. */
export function everyoneIn(game: GameView): Person[] {
  return [...game.players, ...game.room.people.filter(({ id }) => !seatOf(game, id))];
}

/** Seated, running the game, or expected back from the last round. */
export function isInRoom(game: GameView, playerId: string | undefined): boolean {
  return game.host === playerId || everyoneIn(game).some(({ id }) => id === playerId);
}

export function isSolo(game: GameView): boolean {
  return game.settings.max_players === 1;
}

/** A room that people are invited to: not a solo game, a quick match or a ghost race. */
export function isFriendsRoom(game: GameView): boolean {
  return !isSolo(game) && !game.quick_match && !game.players.some(({ ghost }) => ghost);
}

export function isHostOf(game: GameView, playerId: string | undefined): boolean {
  return isFriendsRoom(game) && game.host === playerId;
}

/** How many will play the next round. */
export function headcount(game: GameView): number {
  return game.players.length + game.room.awaited.length;
}

export function shortestFor(game: GameView, playerId: string | undefined): number {
  const handicap = game.mode === "classic" ? game.room.handicaps[playerId ?? ""] : undefined;
  return handicap?.min_length ?? game.settings.min_length;
}

export function isOver(game: GameSummary): boolean {
  return game.status === "finished" || game.status === "cancelled";
}

export function isUnderWay(game: GameSummary): boolean {
  return game.status === "starting" || game.status === "active";
}

/** The colour of a player's seat, which their name and their words share. */
export function seatHue({ players }: GameSummary, playerId: string): string {
  return hue(players.findIndex(({ id }) => id === playerId));
}
