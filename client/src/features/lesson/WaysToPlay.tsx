import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { LIVE_PATH } from "../../game/navigation";
import { isPupil, useMe } from "../../player/session";
import { DAILY_PATH } from "../daily/today";

export function WaysToPlay() {
  const me = useMe();
  return (
    <section className="card stack">
      <h2>
        <Trans>More ways to play</Trans>
      </h2>
      <ul className="help-list">
        <li>
          <Trans>
            <strong>Play with friends</strong> makes a room with a link and a code. Its host can add
            bots, give handicaps and show the game on a big screen. Co-op and races are in Options.
          </Trans>
        </li>
        {!isPupil(me) && (
          <li>
            <Trans>
              <strong>Quick match</strong> finds you rivals, or a bot. With an{" "}
              <Link href="/sign-up">account</Link> you earn a rating. Open games are in the{" "}
              <Link href="/lobby">lobby</Link>.
            </Trans>
          </li>
        )}
        <li>
          <Trans>
            The <Link href={DAILY_PATH}>daily board</Link> is the same for everyone, with one timed
            try. Then clear it: find all its common words, with no clock.
          </Trans>
        </li>
        <li>
          <Trans>
            <Link href={LIVE_PATH}>Live</Link> is always on: two minutes on one board for everybody,
            with Sprint’s points. Join at any moment, and watch your rank move.
          </Trans>
        </li>
        <li>
          <Trans>
            After a classic round, the <strong>review</strong> shows what you nearly had. Practice
            those words with hints, or challenge a friend to race your ghost.
          </Trans>
        </li>
        <li>
          <Trans>
            Away from the screen, <Link href="/print">print a puzzle</Link>, or let the{" "}
            <Link href="/solver">solver</Link> list the words on any board.
          </Trans>
        </li>
      </ul>
    </section>
  );
}
