import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { request } from "../api/http";
import type { LeaderPage } from "../api/types";
import { lastMode } from "../game/memory";
import { ModeChoice } from "../modes/ModeChoice";
import { hasAccount, useMe } from "../player/session";
import { Empty } from "../ui/Notice";
import { Pager, usePages } from "../ui/Pager";
import { Problem } from "../ui/Problem";
import { useStore } from "../ui/store";
import { Tabs } from "../ui/Tabs";
import { useTitle } from "../ui/useTitle";
import { Leaders } from "./Leaders";

const RATING = {
  name: "Rating",
  measure: "rating",
  about: "Marked “?” until ten rated quick matches.",
};
const TABS = [
  RATING,
  {
    name: "Highest score",
    measure: "highest_score",
    about: "In one game with the usual settings.",
  },
  { name: "Wins", measure: "wins", about: "In rated quick matches." },
];

export function Leaderboards() {
  useTitle("Leaderboards");
  const me = useMe();
  const mode = useStore(lastMode);
  const [tab, setTab] = useState(RATING);
  const path = `/leaderboards/${mode}/${tab.measure}`;
  const pages = usePages(path);
  const { data: page, error } = useQuery({
    queryKey: [path, pages.cursor],
    queryFn: () => request<LeaderPage>("GET", `${path}?cursor=${pages.cursor}`),
  });

  return (
    <div className="stack narrow leaderboards">
      <h1 className="centred">Leaderboards</h1>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      <section className="card snug stack">
        <Tabs label="Ranked by" tabs={TABS} current={tab} onChange={setTab}>
          <p className="centred soft small">{tab.about}</p>
          <Problem error={error} />
          {page?.items.length === 0 ? (
            <Empty>Nobody yet. First place is free.</Empty>
          ) : (
            <Leaders leaders={page?.items} me={me?.id} />
          )}
          <Pager pages={pages} page={page} labels={["Higher", "Lower"]} />
        </Tabs>
      </section>
      {me !== undefined && !hasAccount(me) && (
        <p className="centred soft">
          <Link href="/sign-up">Sign up</Link> to take your place here.
        </p>
      )}
    </div>
  );
}
