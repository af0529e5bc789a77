import type { FoundWord, GameView, SolutionWord } from "../api/types";
import { wordsOf } from "../game/state";
import { bestFirst } from "./summary";
import { isOneList, subjectOf, tallyFor } from "./tallies";

/** The words that count as the viewer's: their own, or everybody's if the game has one list. */
export function creditedFinds(game: GameView, me: string | undefined): FoundWord[] {
  const subject = subjectOf(game, me);
  return subject && !isOneList(game) ? wordsOf(game, subject.id) : game.words;
}

/** Best first. Nobody has missed a rude word, or one that was too short for them to play. */
export function missedWords(game: GameView, me: string | undefined): SolutionWord[] {
  const found = new Set(creditedFinds(game, me).map(({ word }) => word));
  const shortest = tallyFor(game, me)?.min_length ?? 0;
  return bestFirst(game.solution ?? []).filter(
    ({ word, rude }) => !rude && word.length >= shortest && !found.has(word),
  );
}
