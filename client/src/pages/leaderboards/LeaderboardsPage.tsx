import { Link, useSearch } from "wouter";
import type { Input } from "../../api/routes";
import { usePages } from "../../api/usePages";
import { Ranking, SignUpToRank } from "../../features/leaders/Ranking";
import { lastMode } from "../../game/saved";
import { useStore } from "../../lib/store";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { ModeChoice } from "../../settings/ModeChoice";
import { Tabs } from "../../ui/Tabs";

type Tab = { name: string; measure: Input<"GET", typeof PATH>["path"]["measure"]; about: string };

const PATH = "/leaderboards/{mode}/{measure}";
const RATING: Tab = {
  name: "Rating",
  measure: "rating",
  about: "Marked “?” until ten rated quick matches.",
};
const TABS: Tab[] = [
  RATING,
  {
    name: "Highest score",
    measure: "highest_score",
    about: "In one game with the usual settings.",
  },
  { name: "Sprint", measure: "highest_sprint", about: "In one Sprint with the usual settings." },
  { name: "Wins", measure: "wins", about: "In rated quick matches." },
];

export function LeaderboardsPage() {
  const bots = new URLSearchParams(useSearch()).get("bots") === "true";
  const title = bots ? "Bots’ leaderboards" : "Leaderboards";
  useTitle(title);
  const mode = useStore(lastMode);
  const [tabName, setTabName] = usePageState("tab", RATING.name);
  const tabs = TABS.filter(({ measure }) => mode === "classic" || measure !== "highest_sprint");
  const tab = tabs.find(({ name }) => name === tabName) ?? RATING;
  const pages = usePages(PATH, { path: { mode, measure: tab.measure }, query: { bots } });

  return (
    <div className="stack narrow leaderboards">
      <h1 className="centred">{title}</h1>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      <section className="card snug stack">
        <Tabs label="Ranked by" tabs={tabs} current={tab} onChange={({ name }) => setTabName(name)}>
          <p className="centred soft small">{tab.about}</p>
          <Ranking pages={pages} />
        </Tabs>
      </section>
      {bots ? <BotsToday /> : <SignUpToRank />}
      <p className="centred">
        <Link href={bots ? "/leaderboards" : "/leaderboards?bots=true"}>
          {bots ? "People’s leaderboards" : "Bots’ leaderboards"}
        </Link>
      </p>
    </div>
  );
}

/** People have theirs on the daily board's page. */
function BotsToday() {
  const pages = usePages("/daily/leaderboard", { query: { bots: true } });
  if (pages.items?.length === 0) return null;
  return (
    <section className="card snug stack">
      <h2 className="centred">Today’s daily board</h2>
      <Ranking pages={pages} />
    </section>
  );
}
