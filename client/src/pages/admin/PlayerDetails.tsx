import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { day, figure } from "../../lib/wording";
import { LONGEST_NAME } from "../../player/NameForm";
import { MODES } from "../../settings/modes";
import { Loading, RefusedPage } from "../../ui/Notice";
import { PagedList } from "../../ui/PagedList";
import { RenameForm } from "../../ui/RenameForm";
import { CloseAllButton } from "./CloseReports";
import { type Figure, Figures } from "./Figures";
import { PlayerTags } from "./NameLink";
import { PlayerGames } from "./PlayerGames";
import { usePlayerDetails } from "./queries";
import { ReportRows } from "./ReportRows";
import { Standing } from "./Standing";
import { useAction } from "./useAction";

type Props = { player: Schema<"PlayerDetails"> };

export function PlayerDetails({ id }: { id: string }) {
  const { data: player, error } = usePlayerDetails(id);
  if (!player)
    return error ? <RefusedPage error={error} missing={t`No player here`} /> : <Loading />;
  return (
    <>
      <Heading player={player} />
      <Standing player={player} />
      {player.open_reports > 0 && <OpenReports player={player} />}
      <section className="card stack" aria-label={t`Name and records`}>
        <Rename player={player} />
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
        {kindAndAge(player)}
        {/* A pupil's profile is shown only inside their group. */}
        {!player.pupil && (
          <>
            {" "}
            ·{" "}
            <Link href={`/p/${player.id}`}>
              <Trans>Profile</Trans>
            </Link>
          </>
        )}
        <PlayerTags player={player} />
      </p>
    </div>
  );
}

function kindAndAge({ operator, pupil, guest, created_at }: Props["player"]): string {
  const date = day(created_at);
  if (operator) return t`An operator, here since ${date}`;
  if (pupil) return t`A pupil since ${date}`;
  return guest ? t`A guest since ${date}` : t`Playing since ${date}`;
}

function OpenReports({ player }: Props) {
  const pages = usePages("/admin/reports", { query: { player: player.id, limit: 3 } });
  return (
    <section className="card stack">
      <h2>
        <Trans>Open reports</Trans>
      </h2>
      <PagedList pages={pages} none={t({ message: "None.", context: "no faults or reports" })}>
        {(reports) => <ReportRows label={t`Open reports`} reports={reports} />}
      </PagedList>
      <CloseAllButton playerId={player.id} openCount={player.open_reports} />
    </section>
  );
}

function Rename({ player: { id, name, guest } }: Props) {
  const acting = useAction();
  const rename = (name: string) =>
    acting.mutateAsync(() =>
      request("PUT", "/admin/players/{id}/name", { path: { id }, body: { name } }),
    );
  return (
    <RenameForm
      label={t`Name`}
      hint={
        guest ? undefined : t`They sign in with their name, so a new one changes their sign-in.`
      }
      name={name}
      maxLength={LONGEST_NAME}
      save={rename}
    />
  );
}

function Records({ player: { stats, guest } }: Props) {
  const figures = (["classic", "search"] as const).flatMap((mode) => {
    const modeName = MODES[mode].name;
    const games: Figure = [
      t({ message: `${modeName} games`, comment: "Labels how many were played in a mode." }),
      figure(stats[mode].games_played),
    ];
    const rating: Figure = [t`${modeName} rating`, String(stats[mode].rating)];
    return guest ? [games] : [games, rating];
  });
  return <Figures figures={figures} />;
}
