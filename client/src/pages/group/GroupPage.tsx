import { t } from "@lingui/core/macro";
import type { ComponentType } from "react";
import { useSearchParams } from "wouter";
import { ForMembers } from "../../features/groups/ForMembers";
import { type Group, useGroup } from "../../features/groups/queries";
import { RoomButton } from "../../features/groups/RoomButton";
import { useTitle } from "../../lib/useTitle";
import { Tabs } from "../../ui/Tabs";
import { Assignments } from "./Assignments";
import { GroupSettings } from "./GroupSettings";
import { LeagueTable } from "./LeagueTable";
import { Members } from "./Members";
import "./group.css";

type Tab = { id: string; name: string; Panel: ComponentType<{ group: Group }> };

const ASSIGNMENTS: Tab = { id: "assignments", name: t`Assignments`, Panel: Assignments };

export function GroupPage({ id }: { id: string }) {
  return (
    <ForMembers query={useGroup(id)} missing={t`No group here`}>
      {(group) => <Overview group={group} />}
    </ForMembers>
  );
}

function Overview({ group }: { group: Group }) {
  useTitle(group.name);
  const [params, setParams] = useSearchParams();
  const tabs: Tab[] = [
    ASSIGNMENTS,
    ...(group.table_shown || group.leader
      ? [
          {
            id: "table",
            name: t({ message: "Table", context: "league table" }),
            Panel: LeagueTable,
          },
        ]
      : []),
    { id: "members", name: t`Members`, Panel: Members },
    ...(group.leader ? [{ id: "settings", name: t`Settings`, Panel: GroupSettings }] : []),
  ];
  const tab = tabs.find(({ id }) => id === params.get("tab")) ?? ASSIGNMENTS;
  return (
    <div className="stack group-page group-overview">
      <div className="group-line">
        <h1>
          <bdi>{group.name}</bdi>
        </h1>
        <RoomButton group={group} />
      </div>
      <Tabs
        label={t`Group`}
        tabs={tabs}
        current={tab}
        onChange={({ id }) => setParams({ tab: id }, { replace: true })}
      >
        <tab.Panel group={group} />
      </Tabs>
    </div>
  );
}
