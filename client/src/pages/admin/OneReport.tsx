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
import { moment } from "./wording";

export function OneReport({ id }: { id: string }) {
  const { data: report, error } = useQuery({
    queryKey: ["/admin/reports/{id}", id],
    queryFn: () => request("GET", "/admin/reports/{id}", { path: { id } }),
  });
  if (report) return <Report report={report} />;
  return error ? <RefusedPage error={error} missing="No report here" /> : <Loading />;
}

function Report({ report }: { report: Schema<"PlayerReport"> }) {
  const { player, reporter, reason, created_at, closed, game, game_id } = report;
  useTitle(`Report on ${player.name}`);
  const { data: details } = usePlayerDetails(player.id);
  return (
    <>
      <div>
        <h1>
          Report on <NameLink player={player} />
        </h1>
        <p className="soft">
          {reporter ? (
            <>
              From <NameLink player={reporter} />
              <PlayerTags player={reporter} />
            </>
          ) : (
            "Flagged by the server"
          )}{" "}
          · {moment(created_at)} {closed && <span className="tag">closed</span>}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text that scrolls needs the keyboard */}
      <blockquote className="card admin-reason" dir="auto" tabIndex={0}>
        {reason}
      </blockquote>
      {game ? (
        <section className="card stack" aria-label="Evidence">
          <GameRecord game={game} playerId={player.id}>
            <TimedWords evidence={game} />
          </GameRecord>
        </section>
      ) : (
        <p className="soft">
          {game_id ? "Its game is no longer kept." : "It names no game."} For their games, see{" "}
          <NameLink player={player} />.
        </p>
      )}
      {details && <Standing player={details} />}
      <CloseReports report={report} openCount={details?.open_reports ?? 0} />
    </>
  );
}
