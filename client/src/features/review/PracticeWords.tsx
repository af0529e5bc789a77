import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      <h2>
        <Trans>Practice words</Trans>
      </h2>
      <WordGroup
        label={t({ message: "Learnt", comment: "The practice words that were found" })}
        words={planted.filter(({ word }) => found.has(word))}
        colour="var(--hue-0)"
        startsOpen
        {...selection}
      />
      <WordGroup
        label={t`Still to learn`}
        words={planted.filter(({ word }) => !found.has(word))}
        startsOpen
        {...selection}
      />
    </section>
  );
}
