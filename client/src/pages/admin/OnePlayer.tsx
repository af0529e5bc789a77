import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { day, figure } from "../../lib/wording";
import { MODES } from "../../settings/modes";
import { Loading, RefusedPage } from "../../ui/Notice";
import { PagedList } from "../../ui/PagedList";
import { CloseAllButton } from "./CloseReports";
import { Figures } from "./Figures";
import { PlayerTags } from "./NameLink";
import { PlayerGames } from "./PlayerGames";
import { usePlayerDetails } from "./queries";
import { RenameForm } from "./RenameForm";
import { ReportRows } from "./ReportRows";
import { Standing } from "./Standing";

type Props = { player: Schema<"PlayerDetails"> };

export function OnePlayer({ id }: { id: string }) {
  const { data: player, error } = usePlayerDetails(id);
  if (!player) return error ? <RefusedPage error={error} missing="No player here" /> : <Loading />;
  return (
    <>
      <Heading player={player} />
      <Standing player={player} />
      {player.open_reports > 0 && <OpenReports player={player} />}
      <section className="card stack" aria-label="Name and records">
        <RenameForm player={player} />
        <Records player={player} />
      </section>
      <PlayerGames playerId={id} />
    </>
  );
}

function Heading({ player }: Props) {
  useTitle(player.name);
  return (
    <div>
      <h1>
        <bdi>{player.name}</bdi>
      </h1>
      <p className="soft">
        {kindOf(player)} since {day(player.created_at)}
        {/* A pupil's profile is shown only inside their group. */}
        {!player.pupil && (
          <>
            {" "}
            · <Link href={`/p/${player.id}`}>Profile</Link>
          </>
        )}
        <PlayerTags player={player} />
      </p>
    </div>
  );
}

function kindOf({ operator, pupil, guest }: Props["player"]): string {
  if (operator) return "An operator, here";
  if (pupil) return "A pupil";
  return guest ? "A guest" : "Playing";
}

function OpenReports({ player }: Props) {
  const pages = usePages("/admin/reports", { query: { player: player.id, limit: 3 } });
  return (
    <section className="card stack">
      <h2>Open reports</h2>
      <PagedList pages={pages} none="None.">
        {(reports) => <ReportRows label="Open reports" reports={reports} />}
      </PagedList>
      <CloseAllButton playerId={player.id} openCount={player.open_reports} />
    </section>
  );
}

function Records({ player: { stats, guest } }: Props) {
  const figures = (["classic", "search"] as const).flatMap((mode) => [
    [`${MODES[mode].name} games`, figure(stats[mode].games_played)],
    ...(guest ? [] : [[`${MODES[mode].name} rating`, String(stats[mode].rating)]]),
  ]);
  return <Figures figures={Object.fromEntries(figures)} />;
}
