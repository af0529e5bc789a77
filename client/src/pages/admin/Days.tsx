import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { dateAndTime, figure } from "../../lib/wording";

const DATE = { day: "numeric", month: "short", timeZone: "UTC" } as const;

const COLUMNS = {
  day: t`Day`,
  players: t`Players`,
  newPlayers: t({ message: "New", context: "new players" }),
  games: t`Games`,
};

export function Days({ days }: { days: Schema<"DayCounts">[] }) {
  return (
    <section className="card stack">
      <h2>
        <Trans>By day</Trans>
      </h2>
      <p className="soft small">
        <Trans>
          Players who finished a game, players who were new, and games finished. Days are in UTC.
        </Trans>
      </p>
      <table className="admin-days">
        <thead>
          <tr>
            {Object.entries(COLUMNS).map(([column, name]) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map(({ date, players, new_players, games }, age) => (
            <tr key={date}>
              <th scope="row">{age === 0 ? t`Today` : dateAndTime(date, DATE)}</th>
              <td data-of={COLUMNS.players}>{figure(players)}</td>
              <td data-of={COLUMNS.newPlayers}>{figure(new_players)}</td>
              <td data-of={COLUMNS.games}>{figure(games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
