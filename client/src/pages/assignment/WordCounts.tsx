import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { Schema } from "../../api/types";
import { Button } from "../../ui/Button";
import "../../game/progress.css";

const FIRST_FEW = 6;

type Props = { words: Schema<"WordResult">[]; players: number; isFolded: boolean };

export function WordCounts({ words, players, isFolded }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const usual = isFolded ? 0 : FIRST_FEW;
  const shown = showsAll ? words : words.slice(0, usual);
  return (
    <section className="card stack">
      <h2>
        <Trans comment="Those that the fewest members found.">Hardest words</Trans>
      </h2>
      {shown.length === 0 && (
        <p className="soft">
          <Trans>These are the answers, and you play too.</Trans>
        </p>
      )}
      {shown.length > 0 && (
        <ul
          className="stack report-words"
          aria-label={t({
            message: "Hardest words",
            comment: "Those that the fewest members found.",
          })}
        >
          {shown.map(({ word, entry, found_by }) => (
            <li key={word}>
              <label className="progress">
                <span className="row spread">
                  <strong dir="auto">{entry ?? word}</strong>{" "}
                  <span className="soft">
                    {plural(
                      { finders: found_by },
                      { one: `found by # of ${players}`, other: `found by # of ${players}` },
                    )}
                  </span>
                </span>
                <progress value={found_by} max={players} />
              </label>
            </li>
          ))}
        </ul>
      )}
      {words.length > usual && (
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? t`Show fewer`
            : plural(
                { words: words.length },
                { one: "Show all # word", other: "Show all # words" },
              )}
        </Button>
      )}
    </section>
  );
}
