import type { ComponentType } from "react";
import { useSearchParams } from "wouter";
import { ForMembers } from "../../features/groups/Gates";
import { type Group, useGroup } from "../../features/groups/queries";
import { RoomButton } from "../../features/groups/RoomButton";
import { useTitle } from "../../lib/useTitle";
import { Tabs } from "../../ui/Tabs";
import { Assignments } from "./Assignments";
import { GroupSettings } from "./GroupSettings";
import { LeagueTable } from "./LeagueTable";
import { Members } from "./Members";
import "./group.css";

type Tab = { name: string; Panel: ComponentType<{ group: Group }> };

const ASSIGNMENTS: Tab = { name: "Assignments", Panel: Assignments };

export function GroupPage({ id }: { id: string }) {
  return (
    <ForMembers query={useGroup(id)} noun="group">
      {(group) => <Overview group={group} />}
    </ForMembers>
  );
}

function Overview({ group }: { group: Group }) {
  useTitle(group.name);
  const [params, setParams] = useSearchParams();
  const tabs: Tab[] = [
    ASSIGNMENTS,
    ...(group.table_shown || group.leader ? [{ name: "Table", Panel: LeagueTable }] : []),
    { name: "Members", Panel: Members },
    ...(group.leader ? [{ name: "Settings", Panel: GroupSettings }] : []),
  ];
  const tab = tabs.find(({ name }) => name.toLowerCase() === params.get("tab")) ?? ASSIGNMENTS;
  return (
    <div className="stack group-page group-overview">
      <div className="group-line">
        <h1>
          <bdi>{group.name}</bdi>
        </h1>
        <RoomButton group={group} />
      </div>
      <Tabs
        label="Group"
        tabs={tabs}
        current={tab}
        onChange={({ name }) => setParams({ tab: name.toLowerCase() }, { replace: true })}
      >
        <tab.Panel group={group} />
      </Tabs>
    </div>
  );
}
