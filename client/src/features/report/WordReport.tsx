import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { GameView, Schema } from "../../api/types";
import { inCase } from "../../game/letters";
import { nameFor } from "../../game/state";
import { pageLocale } from "../../lib/pageLanguage";
import { Empty, Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { FoundBar } from "./FoundBar";
import { useReport } from "./useReport";
import "./report.css";

type Word = Schema<"ReportedWord">;

/** Every word of a race, the hardest first, with who did not find it. */
export function WordReport({ game }: { game: GameView }) {
  const { data: report, error } = useReport(game);
  if (!report) return error ? <Problem error={error} /> : <Loading />;
  if (report.players === 0)
    return (
      <Empty>
        <Trans>Nobody played this round.</Trans>
      </Empty>
    );
  const written = ({ word, entry }: Word) => inCase(entry ?? word, game.settings.lower_case);
  const missed = report.words.filter(({ missed_by }) => missed_by.length > 0);
  const known = report.words.filter(({ missed_by }) => missed_by.length === 0);
  const missedCount = missed.length;
  const total = report.words.length;
  const namesOf = ({ missed_by }: Word) =>
    missed_by
      .map((id) => ({ id, name: nameFor(game, id, undefined) }))
      .sort((a, b) => a.name.localeCompare(b.name, pageLocale(), { numeric: true }));

  return (
    <div className="stack word-report">
      {missed.length > 0 && (
        <section className="card stack">
          <h2>
            {plural(missedCount, {
              one: `# of ${plural(total, { one: "# word", other: "# words" })} missed by somebody`,
              other: `# of ${plural(total, { one: "# word", other: "# words" })} missed by somebody`,
            })}
          </h2>
          <ul aria-label={t`Missed words`}>
            {missed.map((word) => (
              <li key={word.word} className="stack">
                <FoundBar finders={word.found_by} players={report.players}>
                  <strong>{written(word)}</strong> <bdi className="soft">{word.clue}</bdi>
                </FoundBar>
                {word.found_by > 0 && <MissedBy players={namesOf(word)} />}
              </li>
            ))}
          </ul>
        </section>
      )}
      {known.length > 0 && (
        <section className="card stack">
          <h2>
            <Trans>Found by everyone</Trans>
          </h2>
          <p>{known.map(written).join(", ")}</p>
        </section>
      )}
    </div>
  );
}

function MissedBy({ players }: { players: { id: string; name: string }[] }) {
  const names = players.map(({ id, name }, index) => (
    <span key={id}>
      {index > 0 && ", "}
      <bdi>{name}</bdi>
    </span>
  ));
  return (
    <p className="small">
      <Trans>
        <span className="soft">Missed by</span> {names}
      </Trans>
    </p>
  );
}
