import { Link } from "wouter";
import { mayPlay, PlayButton, triesCount } from "../../features/groups/PlayButton";
import type { Assignment } from "../../features/groups/queries";
import { RulesLink } from "../../features/start/RulesLink";
import { gamePath } from "../../game/navigation";
import { count } from "../../lib/wording";

export function MyTries({ assignment }: { assignment: Assignment }) {
  const { score, closed, running, game_id, tries, tries_used, settings } = assignment;
  return (
    <section className="card stack centred" aria-label="Your tries">
      {score !== null && (
        <h2 className="assignment-score">
          {tries > 1 ? "Your best" : "Your score"}: {count(score, "point")}
        </h2>
      )}
      <p>{standing(assignment)}</p>
      <PlayButton assignment={assignment} />
      {game_id && !running && (
        <Link
          href={gamePath({ id: game_id })}
          className={`button ${closed ? "primary large" : ""}`}
        >
          {closed ? "See the answers" : "See your words"}
        </Link>
      )}
      {mayPlay(assignment) && tries_used === 0 && <RulesLink mode={settings.mode} />}
    </section>
  );
}

function standing({ closed, running, tries, tries_used, settings }: Assignment): string {
  if (closed) return tries_used ? "It has closed." : "It closed before you played.";
  if (running) return "Your try is under way.";
  if (tries_used >= tries) return "Handed in. The answers come when it closes.";
  const left = `You have ${triesCount(tries - tries_used)}${tries_used ? " left" : ""}`;
  const clock = settings.seconds
    ? "The clock starts at once, and cannot be paused."
    : "You can stop, and come back later.";
  return `${left}${tries > 1 ? ", and your best counts" : ""}. ${clock}`;
}
