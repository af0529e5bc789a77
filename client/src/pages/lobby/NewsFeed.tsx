import { Link } from "wouter";
import type { Notice } from "../../api/types";
import { sentence } from "../../features/notifications/feed";
import { savedFeed } from "../../features/notifications/notices";
import { gamePath } from "../../game/navigation";
import { useStore } from "../../lib/store";
import { markedName } from "../../player/names";

const LEADERS = 5;

export function NewsFeed({ me }: { me: string | undefined }) {
  const feed = useStore(savedFeed);
  const turnNotice = feed.find(({ type }) => type === "your_turn");
  return (
    <section className="card stack">
      <h2>Notifications</h2>
      {feed.length === 0 && <p className="soft">News of games shows here as it happens.</p>}
      {/* Screen readers announce only "your turn", since a busy lobby has too many notices. */}
      <p className="spoken-only" aria-live="polite">
        {turnNotice && <span key={turnNotice.key}>{sentence(turnNotice, me)}</span>}
      </p>
      <ol className="feed" aria-label="Notifications">
        {feed.map((notice) => (
          <li key={notice.key} data-type={notice.type}>
            <Link href={gamePath({ id: notice.game_id })}>{sentence(notice, me)}</Link>
            <time className="soft">
              {new Date(notice.at).toLocaleTimeString([], { timeStyle: "short" })}
            </time>
            {notice.results && <Leaderboard results={notice.results} me={me} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Leaderboard({ results, me }: { results: NonNullable<Notice["results"]>; me?: string }) {
  const rows = results.filter(({ player }, place) => place < LEADERS || player === me);
  return (
    <ol className="feed-results" aria-label="Leaderboard">
      {rows.map(({ player, rank, name, bot, score }) => (
        <li key={player}>
          <span className="soft">{rank}.</span> <bdi>{markedName({ name, bot })}</bdi>{" "}
          <strong>{score}</strong>
        </li>
      ))}
      {results.length > rows.length && (
        <li className="soft">and {results.length - rows.length} more</li>
      )}
    </ol>
  );
}
