import { Link } from "wouter";
import type { ModeName, ModeStats, Profile } from "../../api/types";
import { lastMode } from "../../game/saved";
import { useStore } from "../../lib/store";
import { count, day } from "../../lib/wording";
import { Provisional, useRatings } from "../../player/Rating";
import { ModeChoice } from "../../settings/ModeChoice";
import { type Line, LineChart } from "../../ui/LineChart";

export function Records({ profile }: { profile: Profile }) {
  const mode = useStore(lastMode);
  const stats = profile.stats[mode];
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>Records</h2>
        <Link href={profile.bot ? "/leaderboards?bots=true" : "/leaderboards"}>Leaderboards</Link>
      </div>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      {!profile.guest && (
        <>
          <p className="profile-rating">
            <strong>
              {stats.rating}
              {stats.provisional && <Provisional />}
            </strong>{" "}
            <span className="soft">{stats.provisional ? "Provisional rating" : "Rating"}</span>
          </p>
          <RatingChart playerId={profile.id} mode={mode} />
        </>
      )}
      <Figures stats={stats} mode={mode} />
    </section>
  );
}

function RatingChart({ playerId, mode }: { playerId: string; mode: ModeName }) {
  const { data: ratings } = useRatings(playerId, mode);
  if (!ratings) return null;
  const [newest, oldest] = [ratings[0], ratings.at(-1)];
  if (!newest || !oldest) return <p className="soft">No rated quick match yet.</p>;
  const start = oldest.rating - oldest.change;
  // The x axis counts matches. By date, one evening's matches would form a vertical line.
  const values = [start, ...ratings.map(({ rating }) => rating).reverse()];
  const points: Line["points"] = values.map((rating, match) => [match, rating]);
  return (
    <LineChart
      summary={`Rating from ${start} to ${newest.rating} in ${count(ratings.length, "rated game")}`}
      lines={[{ key: mode, colour: "var(--accent)", points }]}
      from={day(oldest.finished_at)}
      to={day(newest.finished_at)}
    />
  );
}

function Figures({ stats, mode }: { stats: ModeStats; mode: ModeName }) {
  const figures = {
    Games: stats.games_played,
    "Matches won": `${stats.matches_won} of ${stats.matches_played}`,
    "Win rate": stats.win_rate === null ? null : `${Math.round(100 * stats.win_rate)}%`,
    "Highest score": stats.highest_score,
    ...(mode === "classic" && { "Highest Sprint": stats.highest_sprint?.toLocaleString("en") }),
    "Longest word": stats.longest_word?.toUpperCase(),
  };
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt className="soft">{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
