import { useState } from "react";
import type { Schema } from "../../api/types";
import { count } from "../../lib/wording";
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
      <h2>Hardest words</h2>
      {shown.length === 0 && <p className="soft">These are the answers, and you play too.</p>}
      {shown.length > 0 && (
        <ul className="stack report-words" aria-label="Hardest words">
          {shown.map(({ word, entry, found_by }) => (
            <li key={word}>
              <label className="progress">
                <span className="row spread">
                  <strong dir="auto">{entry ?? word}</strong>{" "}
                  <span className="soft">
                    found by {found_by} of {players}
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
          {showsAll ? "Show fewer" : `Show all ${count(words.length, "word")}`}
        </Button>
      )}
    </section>
  );
}
