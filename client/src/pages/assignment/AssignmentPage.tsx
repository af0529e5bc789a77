import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { ForMembers } from "../../features/groups/ForMembers";
import { GroupSubpage } from "../../features/groups/GroupSubpage";
import {
  type Assignment,
  type Group,
  leadsClass,
  useAssignment,
  useGroup,
} from "../../features/groups/queries";
import { deadline } from "../../features/groups/times";
import { triesCount } from "../../features/groups/tries";
import { groupPath, groupTabPath } from "../../room/groupPaths";
import { languageTags } from "../../settings/boardLanguage";
import { MODES } from "../../settings/modes";
import { presetOfGame } from "../../settings/presets";
import { Tags } from "../../ui/Tags";
import { AssignmentReport } from "./AssignmentReport";
import { LeaderTools } from "./LeaderTools";
import { MyTries } from "./MyTries";
import "./assignment.css";

export function AssignmentPage({ id }: { id: string }) {
  return (
    <ForMembers query={useAssignment(id)} missing={t`No assignment here`}>
      {(assignment) => <InItsGroup assignment={assignment} />}
    </ForMembers>
  );
}

function InItsGroup({ assignment }: { assignment: Assignment }) {
  return (
    <ForMembers query={useGroup(assignment.group_id)} missing={t`No assignment here`}>
      {(group) => <Details assignment={assignment} group={group} />}
    </ForMembers>
  );
}

function Details({ assignment, group }: { assignment: Assignment; group: Group }) {
  const { title, closed, leader } = assignment;
  const plays = !leadsClass(group);
  return (
    <GroupSubpage title={title} groupName={group.name} back={groupPath(group.id)}>
      <p className="assignment-time">{deadline(assignment)}</p>
      <Tags label={t`Options`} tags={settingTags(assignment)} />
      {plays && <MyTries assignment={assignment} />}
      {/* A club's leader plays too, and the report's words are the answers. */}
      {leader && <AssignmentReport assignment={assignment} hidesWords={plays && !closed} />}
      {leader && <LeaderTools assignment={assignment} mayPreview={!plays} />}
      {closed && (group.table_shown || leader) && (
        <Link href={groupTabPath(group.id, "table")} className="centred">
          <Trans>See the table</Trans>
        </Link>
      )}
    </GroupSubpage>
  );
}

/** Of a mode's own description, only the board and the clock apply to somebody who plays alone. */
function settingTags({ settings, tries }: Assignment): string[] {
  const { mode, paths, min_length, exact } = settings;
  return [
    presetOfGame({ mode, settings }).name,
    ...languageTags(settings),
    ...MODES[mode].describe(settings).slice(0, 2),
    ...(exact
      ? []
      : [plural({ letters: min_length }, { one: "# letter or more", other: "# letters or more" })]),
    ...(mode === "classic" && paths === "straight" ? [t`Straight lines only`] : []),
    triesCount(tries),
  ];
}
