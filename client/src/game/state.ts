/** The client's state of a game, and functions that read it. */
import { plural, t } from "@lingui/core/macro";
import type {
  FoundWord,
  GameMessage,
  GameSummary,
  GameView,
  Person,
  PlayerRow,
} from "../api/types";
import { playerHue } from "../lib/hues";
import { listOf } from "../lib/wording";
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

/** Everyone in the room, or just the players if this is a summary from a list. */
function peopleOf(game: GameSummary & { room?: { people: Person[] } }): Person[] {
  return game.room?.people ?? game.players;
}

/** The players, and a host who has no seat. */
export function everyoneIn(game: GameView): Person[] {
  const hosts = game.room.people.filter(({ id }) => id === game.host && !seatOf(game, id));
  return [...game.players, ...hosts];
}

/** A player's name, or "You". Do not put "You" into a sentence: other languages inflect around it. */
export function nameFor(
  game: GameSummary,
  playerId: string | null | undefined,
  me: string | undefined,
) {
  if (playerId === me) return t`You`;
  const seat = seatOf(game, playerId ?? undefined);
  return seat
    ? markedName(seat, peopleOf(game))
    : t({ message: "Somebody", comment: "In place of a player’s name" });
}

const NAMED_RIVALS = 3;

/** Everybody else in a game, by name if they are few. A count is worded to follow "with". */
export function rivalsOf({ players }: GameSummary, playerId: string | undefined): string {
  const rivals = players.filter(({ id }) => id !== playerId);
  const others = rivals.length;
  if (others <= NAMED_RIVALS) return listOf(rivals.map((rival) => markedName(rival, players)));
  return others < players.length
    ? t({ message: plural(others, { one: "# other", other: "# others" }), context: "after “with”" })
    : t({
        message: plural({ players: others }, { one: "# player", other: "# players" }),
        context: "after “with”",
      });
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

/** Seated, running the game, or expected back from the last round. */
export function isInRoom(game: GameView, playerId: string | undefined): boolean {
  return game.room.people.some(({ id }) => id === playerId);
}

/** Has a seat in this round or one kept for them, and has not given it up. */
export function isStaying(game: GameView, playerId: string | undefined): boolean {
  return seatOf(game, playerId)?.left === false || game.room.awaited.includes(playerId ?? "");
}

export function isSolo(game: GameView): boolean {
  return game.settings.max_players === 1;
}

/** A round of a room that people are invited to, and that is kept for its members. */
export function isRoomRound({ source }: GameSummary): boolean {
  return source === "room";
}

/** A quick match, or a rematch of one. */
export function isMatch({ source }: GameSummary): boolean {
  return source === "quick" || source === "quick_rematch";
}

export function isHostOf(game: GameView, playerId: string | undefined): boolean {
  return isRoomRound(game) && game.host === playerId;
}

/** The host or the owner. An owner who gives a host's command becomes the host again. */
export function runsRoom(game: GameView, playerId: string | undefined): boolean {
  return isHostOf(game, playerId) || (isRoomRound(game) && game.room.owner === playerId);
}

/** Owns the room and never takes a seat in it. */
export function onlyHosts({ room }: GameView, playerId: string | undefined): boolean {
  const person = room.people.find(({ id }) => id === playerId);
  return room.owner === playerId && person?.number === null;
}

/** How many will play an open round. */
export function headcount(game: GameSummary): number {
  return game.players.length + game.awaited_count;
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

/** The colour that a player's name and their words share. */
export function seatHue(game: GameSummary, id: string): string {
  return playerHue(seatOf(game, id) ?? { id, number: null });
}
