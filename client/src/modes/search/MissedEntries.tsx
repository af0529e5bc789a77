import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { GameView, SolutionWord } from "../../api/types";
import { inCase } from "../../game/letters";
import { openResultsPage } from "../../results/pages";

type Props = { game: GameView; words: SolutionWord[]; onShow: (word: SolutionWord) => void };

const MOST_SHOWN = 8;

/** The words of the list that were not found. Choosing one shows where it lay. */
export function MissedEntries({ game, words, onShow }: Props) {
  if (words.length === 0) return null;
  return (
    <section className="card stack">
      <h2>
        <Trans context="words that were missed">Not found</Trans>{" "}
        <span className="soft">{words.length}</span>
      </h2>
      <ul
        className="chips"
        aria-label={t({ message: "Not found", context: "words that were missed" })}
      >
        {words.slice(0, MOST_SHOWN).map((word) => (
          <li key={word.word}>
            <button
              type="button"
              className="chip plain"
              onClick={() => {
                onShow(word);
                openResultsPage("review");
              }}
            >
              {inCase(word.entry ?? word.word, game.settings.lower_case)}
            </button>
          </li>
        ))}
      </ul>
      {words.length > MOST_SHOWN && (
        <p className="soft small">
          <Trans>The rest are in the review.</Trans>
        </p>
      )}
    </section>
  );
}
