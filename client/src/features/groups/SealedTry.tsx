import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { assignmentPath } from "../../game/navigation";
import type { ScreenProps } from "../../game/screenProps";
import { wordsOf } from "../../game/state";
import { WordChip } from "../../game/WordChip";
import { useTitle } from "../../lib/useTitle";
import { isPupil, useMe } from "../../player/session";
import { Headline } from "../../results/Headline";
import { TallyBar } from "../../results/TallyBar";
import { talliesShown } from "../../results/tallies";
import { Icon } from "../../ui/Icon";
import { ChangePupil } from "./ChangePupil";
import { PlayButton } from "./PlayButton";
import { type Assignment, useAssignment } from "./queries";
import { moment } from "./times";
import { mayPlay } from "./tries";
import "../../results/outcome.css";

/** The results of a try whose assignment is still open, and so has no answers to show. */
export function SealedTry({ game, me }: ScreenProps) {
  useTitle(t`Results`);
  const player = useMe();
  const { data: assignment, isPending } = useAssignment(game.assignment_id);
  const [tally] = talliesShown(game, me);
  const words = wordsOf(game, me);
  const when = assignment && moment(assignment.closes_at);
  return (
    <div className="stack outcome">
      <Headline game={game} me={me} />
      <div className="card stack">
        {tally && <TallyBar {...tally} />}
        <p>
          {when ? (
            <Trans comment="“It” is an assignment. {when} is like “Friday at 09:00”.">
              <strong>Handed in.</strong> The answers come when it closes, {when}.
            </Trans>
          ) : (
            <Trans>
              <strong>Handed in.</strong> The answers come when it closes.
            </Trans>
          )}
        </p>
        {assignment && assignment.tries > 1 && <p className="soft">{triesNews(assignment)}</p>}
      </div>
      {!isPending && (
        <div className="what-next">
          {assignment && <PlayButton assignment={assignment} />}
          {assignment && !mayPlay(assignment) && (
            <Link href={assignmentPath(assignment.id)} className="button primary large">
              <Trans>Back to the assignment</Trans>
            </Link>
          )}
          <div className="what-else">
            {assignment && mayPlay(assignment) && (
              <Link href={assignmentPath(assignment.id)} className="button">
                <Trans>Assignment</Trans>
              </Link>
            )}
            <Link href="/" className="button">
              <Icon name="home" />
              <Trans>Home</Trans>
            </Link>
            {isPupil(player) && <ChangePupil />}
          </div>
        </div>
      )}
      {words.length > 0 && (
        <section className="card stack">
          <h2>
            <Trans>Your words</Trans>
          </h2>
          <ul className="chips" aria-label={t`Your words`}>
            {words.map(({ word, entry, points }) => (
              <WordChip key={word} word={entry ?? word} points={points} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function triesNews({ tries, tries_used, score }: Assignment): string {
  const points = score ?? 0;
  const left = tries - tries_used;
  const best = t`Your best try counts: ${plural(points, { one: "# point", other: "# points" })}.`;
  const rest =
    left > 0
      ? plural(left, { one: "You have # try left.", other: "You have # tries left." })
      : t`You have no tries left.`;
  return `${best} ${rest}`;
}
