import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { FoundBar } from "../../features/report/FoundBar";
import { FirstFew } from "../../ui/FirstFew";

const FIRST_FEW = 6;

type Props = { words: Schema<"WordResult">[]; players: number; isFolded: boolean };

export function WordCounts({ words, players, isFolded }: Props) {
  const title = t({ message: "Hardest words", comment: "Those that the fewest members found." });
  return (
    <section className="card stack">
      <h2>{title}</h2>
      <FirstFew
        items={words}
        few={isFolded ? 0 : FIRST_FEW}
        allLabel={plural(
          { words: words.length },
          { one: "Show all # word", other: "Show all # words" },
        )}
      >
        {(shown) =>
          shown.length === 0 ? (
            <p className="soft">
              <Trans>These are the answers, and you play too.</Trans>
            </p>
          ) : (
            <ul className="stack report-words" aria-label={title}>
              {shown.map(({ word, entry, found_by }) => (
                <li key={word}>
                  <FoundBar finders={found_by} players={players}>
                    <strong dir="auto">{entry ?? word}</strong>
                  </FoundBar>
                </li>
              ))}
            </ul>
          )
        }
      </FirstFew>
    </section>
  );
}
