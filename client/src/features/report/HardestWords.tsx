import type { ReactNode } from "react";
import type { GameView } from "../../api/types";
import { inCase } from "../../game/letters";
import { Problem } from "../../ui/Problem";
import { useReport } from "./useReport";
import "./report.css";

const MOST_SHOWN = 5;

/** The words that fewest found. It names nobody, so it can be shown to the class. */
export function HardestWords({ game, children }: { game: GameView; children?: ReactNode }) {
  const { data: report, error } = useReport(game);
  if (!report?.players) return <Problem error={error} />;
  const missed = report.words.filter(({ missed_by }) => missed_by.length > 0);
  return (
    <section className="card stack hardest-words">
      <div className="row spread">
        <h2>{missed.length > 0 ? "Hardest words" : "Everyone found every word"}</h2>
        {missed.length > 0 && children}
      </div>
      {missed.length > 0 && (
        <ul aria-label="Hardest words">
          {missed.slice(0, MOST_SHOWN).map(({ word, entry, found_by }) => (
            <li key={word} className="row spread">
              <strong>{inCase(entry ?? word, game.settings.lower_case)}</strong>{" "}
              <span className="soft">{foundBy(found_by, report.players)}</span>
            </li>
          ))}
        </ul>
      )}
      {missed.length > MOST_SHOWN && (
        <p className="soft small">And {missed.length - MOST_SHOWN} more that somebody missed.</p>
      )}
    </section>
  );
}

export function foundBy(finders: number, players: number): string {
  return finders === 0 ? "nobody found it" : `found by ${finders} of ${players}`;
}
