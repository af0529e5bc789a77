import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import { PlayButton } from "../../features/groups/PlayButton";
import type { Assignment } from "../../features/groups/queries";
import { mayPlay } from "../../features/groups/tries";
import { RulesLink } from "../../features/start/RulesLink";
import { gamePath } from "../../game/navigation";

export function MyTries({ assignment }: { assignment: Assignment }) {
  const { score, closed, running, game_id, tries, tries_used, settings } = assignment;
  return (
    <section className="card stack centred" aria-label={t`Your tries`}>
      {score !== null && (
        <h2 className="assignment-score">
          {tries > 1
            ? t`Your best: ${plural(score, { one: "# point", other: "# points" })}`
            : t`Your score: ${plural(score, { one: "# point", other: "# points" })}`}
        </h2>
      )}
      <p>{statusLine(assignment)}</p>
      <PlayButton assignment={assignment} />
      {game_id && !running && (
        <Link
          href={gamePath({ id: game_id })}
          className={`button ${closed ? "primary large" : ""}`}
        >
          {closed ? t`See the answers` : t`See your words`}
        </Link>
      )}
      {mayPlay(assignment) && tries_used === 0 && <RulesLink mode={settings.mode} />}
    </section>
  );
}

function statusLine({ closed, running, tries, tries_used, settings }: Assignment): string {
  if (closed)
    return tries_used
      ? t({ message: "It has closed.", comment: "“It” is an assignment." })
      : t({ message: "It closed before you played.", comment: "“It” is an assignment." });
  if (running) return t`Your try is under way.`;
  if (tries_used >= tries)
    return t({
      message: "Handed in. The answers come when it closes.",
      comment: "“It” is an assignment.",
    });

  const clock = settings.seconds
    ? t`The clock starts at once, and cannot be paused.`
    : t`You can stop, and come back later.`;
  return `${triesLeft(tries, tries_used)} ${clock}`;
}

function triesLeft(tries: number, used: number): string {
  if (tries === 1) return t`You have 1 try.`;
  const left = tries - used;
  return used
    ? plural(left, {
        one: "You have # try left, and your best counts.",
        other: "You have # tries left, and your best counts.",
      })
    : plural(tries, {
        one: "You have # try, and your best counts.",
        other: "You have # tries, and your best counts.",
      });
}
