import type { GameView } from "../../api/types";
import { bestFirst } from "../../results/summary";
import { WordGroup, type WordSelection } from "../../results/WordLists";

/** How a practice round went: only such a classic board has planted words. */
export function PracticeWords({ game, ...selection }: WordSelection & { game: GameView }) {
  const planted = bestFirst(game.solution?.filter((answer) => answer.planted) ?? []);
  if (planted.length === 0) return null;
  const found = new Set(game.words.map(({ word }) => word));
  return (
    <section className="card results-words">
      <h2>Practice words</h2>
      <WordGroup
        label="Learnt"
        words={planted.filter(({ word }) => found.has(word))}
        colour="var(--hue-0)"
        startsOpen
        {...selection}
      />
      <WordGroup
        label="Still to learn"
        words={planted.filter(({ word }) => !found.has(word))}
        startsOpen
        {...selection}
      />
    </section>
  );
}
