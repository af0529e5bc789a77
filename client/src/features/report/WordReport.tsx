import type { GameView, Schema } from "../../api/types";
import { inCase } from "../../game/letters";
import { nameFor } from "../../game/state";
import { count } from "../../lib/wording";
import { Empty, Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { foundBy } from "./HardestWords";
import { useReport } from "./useReport";
import "../../game/progress.css";
import "./report.css";

type Word = Schema<"ReportedWord">;

/** Every word of a race, the hardest first, with who did not find it. */
export function WordReport({ game }: { game: GameView }) {
  const { data: report, error } = useReport(game);
  if (!report) return error ? <Problem error={error} /> : <Loading />;
  if (report.players === 0) return <Empty>Nobody played this round.</Empty>;
  const written = ({ word, entry }: Word) => inCase(entry ?? word, game.settings.lower_case);
  const missed = report.words.filter(({ missed_by }) => missed_by.length > 0);
  const known = report.words.filter(({ missed_by }) => missed_by.length === 0);
  const namesOf = ({ missed_by }: Word) =>
    missed_by
      .map((id) => ({ id, name: nameFor(game, id, undefined) }))
      .sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));

  return (
    <div className="stack word-report">
      {missed.length > 0 && (
        <section className="card stack">
          <h2>
            {missed.length} of {count(report.words.length, "word")} missed by somebody
          </h2>
          <ul aria-label="Missed words">
            {missed.map((word) => (
              <li key={word.word} className="stack">
                <label className="progress">
                  <span className="row spread">
                    <span>
                      <strong>{written(word)}</strong> <bdi className="soft">{word.clue}</bdi>
                    </span>{" "}
                    <span>{foundBy(word.found_by, report.players)}</span>
                  </span>
                  <progress value={word.found_by} max={report.players} />
                </label>
                {word.found_by > 0 && (
                  <p className="small">
                    <span className="soft">Missed by</span>{" "}
                    {namesOf(word).map(({ id, name }, index) => (
                      <span key={id}>
                        {index > 0 && ", "}
                        <bdi>{name}</bdi>
                      </span>
                    ))}
                  </p>
                )}
              </li>
            ))}
          </ul>
        </section>
      )}
      {known.length > 0 && (
        <section className="card stack">
          <h2>Found by everyone</h2>
          <p>{known.map(written).join(", ")}</p>
        </section>
      )}
    </div>
  );
}
