import { Link } from "wouter";
import { assignmentPath } from "../../game/navigation";
import type { ScreenProps } from "../../game/screenProps";
import { wordsOf } from "../../game/state";
import { WordChip } from "../../game/WordChip";
import { useTitle } from "../../lib/useTitle";
import { count } from "../../lib/wording";
import { isPupil, useMe } from "../../player/session";
import { Headline } from "../../results/Headline";
import { TallyBar } from "../../results/TallyBar";
import { talliesShown } from "../../results/tallies";
import { Icon } from "../../ui/Icon";
import { ChangePupil } from "./ChangePupil";
import { mayPlay, PlayButton, triesCount } from "./PlayButton";
import { type Assignment, useAssignment } from "./queries";
import { moment } from "./times";
import "../../results/outcome.css";

/** The results of a try whose assignment is still open, and so has no answers to show. */
export function SealedTry({ game, me }: ScreenProps) {
  useTitle("Results");
  const player = useMe();
  const { data: assignment, isPending } = useAssignment(game.assignment_id);
  const [tally] = talliesShown(game, me);
  const words = wordsOf(game, me);
  return (
    <div className="stack outcome">
      <Headline game={game} me={me} />
      <div className="card stack">
        {tally && <TallyBar {...tally} />}
        <p>
          <strong>Handed in.</strong> The answers come when it closes
          {assignment && `, ${moment(assignment.closes_at)}`}.
        </p>
        {assignment && assignment.tries > 1 && <p className="soft">{triesNews(assignment)}</p>}
      </div>
      {!isPending && (
        <div className="what-next">
          {assignment && <PlayButton assignment={assignment} />}
          {assignment && !mayPlay(assignment) && (
            <Link href={assignmentPath(assignment.id)} className="button primary large">
              Back to the assignment
            </Link>
          )}
          <div className="what-else">
            {assignment && mayPlay(assignment) && (
              <Link href={assignmentPath(assignment.id)} className="button">
                Assignment
              </Link>
            )}
            <Link href="/" className="button">
              <Icon name="home" />
              Menu
            </Link>
            {isPupil(player) && <ChangePupil />}
          </div>
        </div>
      )}
      {words.length > 0 && (
        <section className="card stack">
          <h2>Your words</h2>
          <ul className="chips" aria-label="Your words">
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
  const left = tries > tries_used ? triesCount(tries - tries_used) : "no tries";
  return `Your best try counts: ${count(score ?? 0, "point")}. You have ${left} left.`;
}
