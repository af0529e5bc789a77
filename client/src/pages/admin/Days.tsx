import type { Schema } from "../../api/types";
import { figure } from "../../lib/wording";

const DATE = new Intl.DateTimeFormat([], { day: "numeric", month: "short", timeZone: "UTC" });

export function Days({ days }: { days: Schema<"DayCounts">[] }) {
  return (
    <section className="card stack">
      <h2>By day</h2>
      <p className="soft small">
        Players who finished a game, players who were new, and games finished. Days are in UTC.
      </p>
      <table className="admin-days">
        <thead>
          <tr>
            {["Day", "Players", "New", "Games"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map(({ date, players, new_players, games }, age) => (
            <tr key={date}>
              <th scope="row">{age === 0 ? "Today" : DATE.format(new Date(date))}</th>
              <td data-of="Players">{figure(players)}</td>
              <td data-of="New">{figure(new_players)}</td>
              <td data-of="Games">{figure(games)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
