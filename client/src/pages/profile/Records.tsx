import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { ModeName, ModeStats, Profile } from "../../api/types";
import { lastMode } from "../../game/saved";
import { pageLanguage } from "../../lib/pageLanguage";
import { useStore } from "../../lib/store";
import { day, figure, percent } from "../../lib/wording";
import { Provisional, useRatings } from "../../player/Rating";
import { languageTags } from "../../settings/boardLanguage";
import { ModeChoice } from "../../settings/ModeChoice";
import { type Line, LineChart } from "../../ui/LineChart";

export function Records({ profile }: { profile: Profile }) {
  const mode = useStore(lastMode);
  const stats = profile.stats[mode];
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>
          <Trans comment="A player's best results">Records</Trans>
        </h2>
        <Link href={profile.bot ? "/leaderboards?bots=true" : "/leaderboards"}>
          <Trans>Leaderboards</Trans>
        </Link>
      </div>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      {!profile.guest && (
        <>
          <p className="profile-rating">
            <strong>
              {stats.rating}
              {stats.provisional && <Provisional />}
            </strong>{" "}
            <span className="soft">{stats.provisional ? t`Provisional rating` : t`Rating`}</span>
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
  if (!newest || !oldest)
    return (
      <p className="soft">
        <Trans>No rated quick match yet.</Trans>
      </p>
    );
  const start = oldest.rating - oldest.change;
  // The x axis counts matches. By date, one evening's matches would form a vertical line.
  const values = [start, ...ratings.map(({ rating }) => rating).reverse()];
  const points: Line["points"] = values.map((rating, match) => [match, rating]);
  const end = newest.rating;
  const matches = ratings.length;
  return (
    <LineChart
      summary={t`Rating from ${start} to ${end} in ${plural(matches, { one: "# rated match", other: "# rated matches" })}`}
      lines={[{ key: mode, colour: "var(--accent)", points }]}
      from={day(oldest.finished_at)}
      to={day(newest.finished_at)}
    />
  );
}

function Figures({ stats, mode }: { stats: ModeStats; mode: ModeName }) {
  const { matches_won: won, matches_played: played } = stats;
  const none = { language: pageLanguage(), highest_score: null, highest_sprint: null };
  const highScores = (stats.high_scores.length > 0 ? stats.high_scores : [none]).flatMap((best) => {
    const named = (name: string) => [name, ...languageTags(best)].join(" · ");
    const sprint = best.highest_sprint && figure(best.highest_sprint);
    return [
      [named(t`Highest score`), best.highest_score] as const,
      ...(mode === "classic" ? [[named(t`Highest Sprint`), sprint] as const] : []),
    ];
  });
  const figures = [
    [t`Games`, stats.games_played],
    [t`Matches won`, t`${won} of ${played}`],
    [t`Win rate`, stats.win_rate === null ? null : percent(stats.win_rate)],
    ...highScores,
    [t`Longest word`, stats.longest_word?.toUpperCase()],
  ] as const;
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt className="soft">{name}</dt>
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}
