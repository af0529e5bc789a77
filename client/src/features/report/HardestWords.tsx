import { t } from "@lingui/core/macro";
import { Plural } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { GameView } from "../../api/types";
import { inCase } from "../../game/letters";
import { Problem } from "../../ui/Problem";
import { foundBy } from "./FoundBar";
import { useReport } from "./useReport";
import "./report.css";

const MOST_SHOWN = 5;

/** The words that fewest found. It names nobody, so it can be shown to the class. */
export function HardestWords({ game, children }: { game: GameView; children?: ReactNode }) {
  const { data: report, error } = useReport(game);
  if (!report?.players) return <Problem error={error} />;
  const missed = report.words.filter(({ missed_by }) => missed_by.length > 0);
  const more = missed.length - MOST_SHOWN;
  return (
    <section className="card stack hardest-words">
      <div className="row spread">
        <h2>{missed.length > 0 ? t`Hardest words` : t`Everyone found every word`}</h2>
        {missed.length > 0 && children}
      </div>
      {missed.length > 0 && (
        <ul aria-label={t`Hardest words`}>
          {missed.slice(0, MOST_SHOWN).map(({ word, entry, found_by }) => (
            <li key={word} className="row spread">
              <strong>{inCase(entry ?? word, game.settings.lower_case)}</strong>{" "}
              <span className="soft">{foundBy(found_by, report.players)}</span>
            </li>
          ))}
        </ul>
      )}
      {more > 0 && (
        <p className="soft small">
          <Plural
            value={more}
            one="And # more that somebody missed."
            other="And # more that somebody missed."
          />
        </p>
      )}
    </section>
  );
}
