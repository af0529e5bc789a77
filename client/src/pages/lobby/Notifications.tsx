import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Notice } from "../../api/types";
import { sentence } from "../../features/notifications/feed";
import { savedFeed } from "../../features/notifications/notices";
import { gamePath } from "../../game/navigation";
import { useStore } from "../../lib/store";
import { dateAndTime } from "../../lib/wording";
import { markedName } from "../../player/names";

const LEADERS = 5;

export function Notifications({ me }: { me: string | undefined }) {
  const feed = useStore(savedFeed);
  const turnNotice = feed.find(({ type }) => type === "your_turn");
  return (
    <section className="card stack">
      <h2>
        <Trans>Notifications</Trans>
      </h2>
      {feed.length === 0 && (
        <p className="soft">
          <Trans>News of games shows here as it happens.</Trans>
        </p>
      )}
      {/* Screen readers announce only "your turn", since a busy lobby has too many notices. */}
      <p className="spoken-only" aria-live="polite">
        {turnNotice && <span key={turnNotice.key}>{sentence(turnNotice, me)}</span>}
      </p>
      <ol className="feed" aria-label={t`Notifications`}>
        {feed.map((notice) => (
          <li key={notice.key} data-type={notice.type}>
            <Link href={gamePath({ id: notice.game_id })}>{sentence(notice, me)}</Link>
            <time className="soft">{dateAndTime(notice.at, { timeStyle: "short" })}</time>
            {notice.results && <Leaderboard results={notice.results} me={me} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Leaderboard({ results, me }: { results: NonNullable<Notice["results"]>; me?: string }) {
  const rows = results.filter(({ player }, place) => place < LEADERS || player === me);
  const others = results.length - rows.length;
  return (
    <ol className="feed-results" aria-label={t`Leaderboard`}>
      {rows.map(({ player, rank, name, bot, score }) => (
        <li key={player}>
          <span className="soft">{rank}.</span> <bdi>{markedName({ name, bot })}</bdi>{" "}
          <strong>{score}</strong>
        </li>
      ))}
      {others > 0 && (
        <li className="soft">
          <Plural value={others} one="and # more" other="and # more" context="players" />
        </li>
      )}
    </ol>
  );
}
