/** Merges views and messages into a game, in whatever order they arrive. */
import type { FoundWord, GameMessage, GameView, PlayerRow } from "../api/types";
import { patched } from "../lib/patch";
import type { Game } from "./state";

export function withView(known: Game | undefined, view: GameView, now: number): Game {
  if (known && view.seq < known.seq) return known;
  return {
    ...view,
    ...(known && canFillIn(known, view) && detailsOf(known)),
    move: known?.move,
    deadline: view.ms_left === null ? null : now + view.ms_left,
  };
}

/** A brief view leaves out the words and the solution. Those that are known already are kept. */
function canFillIn(known: Game, { brief, allowed }: GameView): boolean {
  return (
    brief && !known.brief && known.solution !== null && known.allowed.length === allowed.length
  );
}

function detailsOf({ brief, words, solution, tallies, tries }: Game) {
  return { brief, words, solution, tallies, tries };
}

/**
 * Turns one subscription's messages that carry `changes` into ones that carry the whole game.
 * It keeps a copy of its own, since a view from a request may be ahead of the messages.
 */
export function changeReader(): (message: GameMessage) => GameMessage {
  let heard: Game | undefined;
  return ({ changes, ...message }) => {
    const whole = changes && heard ? { ...message, game: patched(heard, changes) } : message;
    heard = withMessage(whole.game ? undefined : heard, whole, 0);
    return whole;
  };
}

export function withMessage(known: Game | undefined, message: GameMessage, now: number) {
  if (message.game) return withView(known, message.game, now);
  if (!known || message.seq <= known.seq) return known;
  const rows = new Map([...known.players, ...(message.players ?? [])].map((row) => [row.id, row]));
  const finds = [...known.words, ...(message.words ?? [])];
  const words = [...new Map(finds.map((find) => [`${find.player} ${find.word}`, find])).values()];
  const unfound =
    known.unfound && stillUnfound(known, known.unfound, words.slice(known.words.length));
  const players = [...rows.values()];
  return {
    ...known,
    ...(players.length > known.players.length && withSeats(known, players)),
    seq: message.seq,
    players,
    words: inOrderFound(words, players),
    unfound,
    remaining: unfound?.length ?? null,
    goal: message.goal ?? known.goal,
    clear: message.clear ?? known.clear,
    move: message,
  };
}

/** What else changes when somebody sits down. Other watchers are sent only the new row. */
function withSeats({ room, mode, practice }: Game, players: PlayerRow[]) {
  const isSeated = (id: string) => players.some((row) => row.id === id);
  const seated = players.map(({ id, name, number, bot, deleted }) => ({
    id,
    name,
    number,
    bot,
    deleted,
  }));
  const people = [...seated, ...room.people.filter(({ id }) => !isSeated(id))];
  const totals = { ...Object.fromEntries(players.map(({ id }) => [id, 0])), ...room.totals };
  const awaited = room.awaited.filter((id) => !isSeated(id));
  return {
    room: { ...room, people, totals, awaited },
    awaited_count: awaited.length,
    practice: practice || (mode === "classic" && Object.keys(room.handicaps).some(isSeated)),
  };
}

/** By play time and then by seat, as in a view. A bot's word may be told after a later one. */
function inOrderFound(words: FoundWord[], players: PlayerRow[]): FoundWord[] {
  const seat = ({ player }: FoundWord) => players.findIndex(({ id }) => id === player);
  return [...words].sort((a, b) => a.elapsed_ms - b.elapsed_ms || seat(a) - seat(b));
}

/** Computed here, because in a busy race a fetched view is out of date when it arrives. */
function stillUnfound({ mode }: Game, unfound: NonNullable<Game["unfound"]>, finds: FoundWord[]) {
  return finds.reduce((left, { word, clue, path, planted }) => {
    // A letter with its accents is one cell of a search, and Qu is one tile of a classic board.
    const length = mode === "search" ? path.length : word.length;
    const index = left.findIndex((it) =>
      it.word ? it.word === word : it.length === length && (!it.clue || it.clue === clue),
    );
    return planted ? left.filter((_, other) => other !== index) : left;
  }, unfound);
}
