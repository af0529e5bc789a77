import { Link } from "wouter";
import { assignmentPath } from "../../game/navigation";
import { count } from "../../lib/wording";
import { presetOfGame } from "../../settings/presets";
import { Icon } from "../../ui/Icon";
import type { Assignment } from "./queries";
import { moment } from "./times";
import "../../game/rows.css";

type Props = { assignment: Assignment; plays: boolean; withGroup?: boolean };

export function AssignmentRow({ assignment, plays, withGroup }: Props) {
  const { id, title, settings, closed, closes_at, score, running, group_name } = assignment;
  const { name, colour } = presetOfGame({ mode: settings.mode, settings });
  const isDone = plays && score !== null && !running;
  return (
    <li className="game-row" data-to-do={(plays && !isDone && !closed) || undefined}>
      <Link href={assignmentPath(id)} className="game-about">
        <span className="game-die" style={{ background: colour }} aria-hidden="true">
          {isDone ? <Icon name="tick" /> : name[0]}
        </span>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <span className="game-facts soft">
          {plays && <span className="game-progress">{progressOf(assignment)}</span>}{" "}
          <span>
            {closed ? "Closed" : "Due"} {moment(closes_at)}
          </span>{" "}
          {withGroup && <bdi>{group_name}</bdi>}
        </span>
      </Link>
    </li>
  );
}

function progressOf({ running, score, closed }: Assignment): string {
  if (running) return "Under way";
  if (score !== null) return `Done: ${count(score, "point")}`;
  return closed ? "Not played" : "To do";
}
