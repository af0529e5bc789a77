/** Merges views and messages into a game, in whatever order they arrive. */
import type { FoundWord, GameMessage, GameView } from "../api/types";
import type { Game } from "./state";

export function withView(known: Game | undefined, view: GameView, now: number): Game {
  if (known && view.seq < known.seq) return known;
  return {
    ...view,
    move: known?.move,
    deadline: view.ms_left === null ? null : now + view.ms_left,
  };
}

export function withMessage(known: Game | undefined, message: GameMessage, now: number) {
  if (message.game) return withView(known, message.game, now);
  if (!known || message.seq <= known.seq) return known;
  const rows = new Map([...known.players, ...(message.players ?? [])].map((row) => [row.id, row]));
  const finds = [...known.words, ...(message.words ?? [])];
  const words = [...new Map(finds.map((find) => [`${find.player} ${find.word}`, find])).values()];
  const unfound = known.unfound && stillUnfound(known.unfound, words.slice(known.words.length));
  return {
    ...known,
    seq: message.seq,
    players: [...rows.values()],
    words,
    unfound,
    remaining: unfound?.length ?? null,
    goal: message.goal ?? known.goal,
    move: message,
  };
}

/** Computed here, because in a busy race a fetched view is out of date when it arrives. */
function stillUnfound(unfound: NonNullable<GameView["unfound"]>, finds: FoundWord[]) {
  return finds.reduce((left, { word, planted }) => {
    const index = left.findIndex((it) => (it.word ? it.word === word : it.length === word.length));
    return planted ? left.filter((_, other) => other !== index) : left;
  }, unfound);
}
