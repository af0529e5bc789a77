import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { useTitle } from "../../lib/useTitle";
import { Loading, RefusedPage } from "../../ui/Notice";
import { CloseReports } from "./CloseReports";
import { GameRecord } from "./GameRecord";
import { NameLink, PlayerTags } from "./NameLink";
import { usePlayerDetails } from "./queries";
import { Standing } from "./Standing";
import { TimedWords } from "./TimedWords";
import { timestamp } from "./wording";

export function ReportDetails({ id }: { id: string }) {
  const { data: report, error } = useQuery({
    queryKey: ["/admin/reports/{id}", id],
    queryFn: () => request("GET", "/admin/reports/{id}", { path: { id } }),
  });
  if (report) return <Report report={report} />;
  return error ? <RefusedPage error={error} missing={t`No report here`} /> : <Loading />;
}

function Report({ report }: { report: Schema<"PlayerReport"> }) {
  const { player, reporter, reason, created_at, closed, game, game_id } = report;
  useTitle(t`Report on ${{ name: player.name }}`);
  const { data: details } = usePlayerDetails(player.id);
  const name = <NameLink player={player} />;
  const reporterName = reporter && <NameLink player={reporter} />;
  return (
    <>
      <div>
        <h1>
          <Trans>Report on {name}</Trans>
        </h1>
        <p className="soft">
          {reporter ? (
            <>
              <Trans>From {reporterName}</Trans>
              <PlayerTags player={reporter} />
            </>
          ) : (
            t`Flagged by the server`
          )}{" "}
          · {timestamp(created_at)}{" "}
          {closed && (
            <span className="tag">
              <Trans context="a report">closed</Trans>
            </span>
          )}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls needs the keyboard */}
      <blockquote className="card admin-reason" dir="auto" tabIndex={0}>
        {reporter ? reason : t`Faster than a person can play.`}
      </blockquote>
      {game ? (
        <section className="card stack" aria-label={t`Evidence`}>
          <GameRecord game={game} playerId={player.id}>
            <TimedWords evidence={game} />
          </GameRecord>
        </section>
      ) : (
        <p className="soft">
          {game_id
            ? t({ message: "Its game is no longer kept.", comment: "Of a report on a player." })
            : t({ message: "It names no game.", comment: "“It” is a report on a player." })}{" "}
          <Trans>For their games, see {name}.</Trans>
        </p>
      )}
      {details && <Standing player={details} />}
      <CloseReports report={report} openCount={details?.open_reports ?? 0} />
    </>
  );
}
