import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useSearchParams } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { type Group, useGroupChange, useGroupQuery } from "../../features/groups/queries";
import { RankRow } from "../../features/leaders/RankRow";
import { pointCount } from "../../lib/wording";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { LoadedList } from "../../ui/LoadedList";
import { Problem } from "../../ui/Problem";

export function LeagueTable({ group }: { group: Group }) {
  const [params, setParams] = useSearchParams();
  const seasons = Array.from({ length: group.season }, (_, index) => group.season - index);
  const season = seasons.find((it) => String(it) === params.get("season")) ?? group.season;
  const path = { id: group.id };
  const table = useGroupQuery(
    ["table", group.id, season],
    async () => (await request("GET", "/groups/{id}/table", { path, query: { season } })).items,
  );
  const starting = useGroupChange(() => request("POST", "/groups/{id}/seasons", { path }));
  return (
    <>
      <section className="card snug stack">
        <div className="group-line league-top">
          <h2>{t`Season ${season}`}</h2>
          {!group.table_shown && (
            <span className="tag">
              <Trans>hidden from members</Trans>
            </span>
          )}
          {seasons.length > 1 && (
            <select
              className="input"
              aria-label={t`Season`}
              value={season}
              onChange={({ target }) =>
                setParams({ tab: "table", season: target.value }, { replace: true })
              }
            >
              {seasons.map((it) => (
                <option key={it} value={it}>
                  {t`Season ${{ season: it }}`}
                </option>
              ))}
            </select>
          )}
        </div>
        <LoadedList
          query={table}
          none={t`Points come when an assignment closes, or from rounds in the group’s room.`}
        >
          {(rows) => <Rows rows={rows} />}
        </LoadedList>
      </section>
      <p className="soft small">
        <Trans>
          Each assignment, and each evening in the room, gives 10, 8, 6, 5, 4, 3, 2 and 1 points to
          its best eight. A break of three hours, or a series, begins a new evening.
        </Trans>
      </p>
      {group.leader && season === group.season && !!table.data?.length && (
        <ConfirmButton
          label={t`Start a new season`}
          question={t`Start season ${{ season: season + 1 }}?`}
          warning={t`Everybody starts again from nothing, and open assignments count for the new season. This table stays readable.`}
          cancelLabel={t`Not yet`}
          answer={t({ message: "Start it", context: "a season" })}
          onConfirm={() =>
            starting.mutate(undefined, {
              onSuccess: () => setParams({ tab: "table" }, { replace: true }),
            })
          }
        />
      )}
      <Problem error={starting.error} />
    </>
  );
}

function Rows({ rows }: { rows: Schema<"TableRow">[] }) {
  return (
    <ol className="leaders league" aria-label={t({ message: "Table", context: "league table" })}>
      {rows.map(({ points, played, ...row }) => (
        <RankRow key={row.player} row={row}>
          <span className="league-points">
            <b>{pointCount(points)}</b>{" "}
            <span className="soft">
              <Plural
                value={played}
                one="played #"
                other="played #"
                comment="How many assignments and evenings a member took part in."
              />
            </span>
          </span>
        </RankRow>
      ))}
    </ol>
  );
}
