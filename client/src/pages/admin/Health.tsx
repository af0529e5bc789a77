import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { useTitle } from "../../lib/useTitle";
import { figure } from "../../lib/wording";
import { Icon } from "../../ui/Icon";
import { Loading, NotLoaded } from "../../ui/Notice";
import { Days } from "./Days";
import { Faults } from "./Faults";
import { Figures } from "./Figures";
import { REPORTS_PATH } from "./paths";
import { useOverview } from "./queries";
import { useIsReady } from "./useIsReady";
import { type Warning, warningsOf } from "./warnings";
import { ago, size, timestamp } from "./wording";

const DATABASES: Record<string, string> = {
  sqlite: "SQLite",
  mysql: "MySQL",
  postgresql: "PostgreSQL",
};

export function Health() {
  useTitle(t({ message: "Health", comment: "The state of the server." }));
  const { data: site, error, failureReason } = useOverview();
  const { data: isReady, failureReason: readyFailure } = useIsReady();
  if (!site && error) return <NotLoaded reason={error.message} />;
  if (!site || isReady === undefined) return <Loading />;
  // Old figures must not pass for a healthy site.
  const failure = failureReason ?? readyFailure;
  const warnings = failure
    ? [
        {
          what: failure.message,
          advice: t`These figures are from ${{ dateAndTime: timestamp(site.now) }}.`,
        },
      ]
    : warningsOf(site, isReady);
  const { version } = site;
  const database = DATABASES[site.database] ?? site.database;
  return (
    <>
      <HealthSummary warnings={warnings} />
      {site.open_reports > 0 && (
        <Link href={REPORTS_PATH} className="button primary large">
          {plural(
            { reports: site.open_reports },
            { one: "Read # open report", other: "Read # open reports" },
          )}
        </Link>
      )}
      <section className="card snug stack" aria-label={t`Now`}>
        <Figures
          figures={[
            [t`Players now`, figure(site.players_now)],
            [t`Games now`, figure(site.games_now)],
            [t`Database size`, size(site.database_bytes)],
            [t`Last backup`, lastBackup(site)],
          ]}
        />
        <p className="soft small centred">
          {site.database === "sqlite"
            ? t`Wordtrail ${version} on ${database}`
            : t`Wordtrail ${version} on ${database}, which needs backups by its own tools`}
        </p>
      </section>
      <Faults faults={site.faults} />
      <Days days={site.days} />
    </>
  );
}

function lastBackup({ now, database, last_backup_at }: Schema<"Overview">): string {
  if (database !== "sqlite") return t`Not known`;
  return last_backup_at === null
    ? t({ message: "None", context: "no backup" })
    : ago(now - last_backup_at);
}

function HealthSummary({ warnings }: { warnings: Warning[] }) {
  const isHealthy = warnings.length === 0;
  return (
    <section className="card stack admin-health" data-healthy={isHealthy} aria-live="polite">
      <h1>
        <Icon name={isHealthy ? "tick" : "notice"} />
        {isHealthy ? t`The site is healthy` : t`The site needs a look`}
      </h1>
      {warnings.map(({ what, advice, command }) => (
        <p key={what}>
          <strong>{what}</strong> {advice} {command && <code>{command}</code>}
        </p>
      ))}
    </section>
  );
}
