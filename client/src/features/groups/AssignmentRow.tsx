import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import { assignmentPath } from "../../game/navigation";
import { presetOfGame } from "../../settings/presets";
import { Icon } from "../../ui/Icon";
import type { Assignment } from "./queries";
import { deadline } from "./times";
import { isDone } from "./tries";
import "../../game/rows.css";

type Props = { assignment: Assignment; plays: boolean; withGroup?: boolean };

export function AssignmentRow({ assignment, plays, withGroup }: Props) {
  const { id, title, settings, closed, group_name } = assignment;
  const { name, colour } = presetOfGame({ mode: settings.mode, settings });
  const done = plays && isDone(assignment);
  return (
    <li className="game-row" data-to-do={(plays && !done && !closed) || undefined}>
      <Link href={assignmentPath(id)} className="game-about">
        <span className="game-die" style={{ background: colour }} aria-hidden="true">
          {done ? <Icon name="tick" /> : name[0]}
        </span>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <span className="game-facts soft">
          {plays && <span className="game-progress">{progressOf(assignment)}</span>}{" "}
          <span>{deadline(assignment)}</span> {withGroup && <bdi>{group_name}</bdi>}
        </span>
      </Link>
    </li>
  );
}

function progressOf({ running, score, closed }: Assignment): string {
  if (running) return t({ message: "Under way", context: "an assignment" });
  if (score !== null) return t`Done: ${plural(score, { one: "# point", other: "# points" })}`;
  return closed
    ? t({ message: "Not played", context: "an assignment" })
    : t({ message: "To do", comment: "Of an assignment." });
}
