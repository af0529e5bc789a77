import { Link } from "wouter";
import { LIVE_PATH } from "../../game/navigation";
import { isPupil, useMe } from "../../player/session";
import { DAILY_PATH } from "../daily/today";

export function WaysToPlay() {
  const me = useMe();
  return (
    <section className="card stack">
      <h2>More ways to play</h2>
      <ul className="help-list">
        <li>
          <strong>Play with friends</strong> makes a room with a link and a code. Its host can add
          bots, give handicaps and show the game on a big screen. Co-op and races are in Options.
        </li>
        {!isPupil(me) && (
          <li>
            <strong>Quick match</strong> finds you rivals, or a bot. With an{" "}
            <Link href="/sign-up">account</Link> you earn a rating. Open games are in the{" "}
            <Link href="/lobby">lobby</Link>.
          </li>
        )}
        <li>
          The <Link href={DAILY_PATH}>daily board</Link> is the same for everyone, with one timed
          try. Then clear it: find all its common words, with no clock.
        </li>
        <li>
          <Link href={LIVE_PATH}>Live</Link> is always on: two minutes on one board for everybody,
          with Sprint’s points. Join at any moment, and watch your rank move.
        </li>
        <li>
          After a classic round, the <strong>review</strong> shows what you nearly had. Practice
          those words with hints, or challenge a friend to race your ghost.
        </li>
        <li>
          Away from the screen, <Link href="/print">print a puzzle</Link>, or let the{" "}
          <Link href="/solver">solver</Link> list the words on any board.
        </li>
      </ul>
    </section>
  );
}
