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
  useTitle("Leaderboards");
  const mode = useStore(lastMode);
  const [tabName, setTabName] = usePageState("tab", RATING.name);
  const tabs = TABS.filter(({ measure }) => mode === "classic" || measure !== "highest_sprint");
  const tab = tabs.find(({ name }) => name === tabName) ?? RATING;
  const pages = usePages(PATH, { path: { mode, measure: tab.measure } });

  return (
    <div className="stack narrow leaderboards">
      <h1 className="centred">Leaderboards</h1>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      <section className="card snug stack">
        <Tabs label="Ranked by" tabs={tabs} current={tab} onChange={({ name }) => setTabName(name)}>
          <p className="centred soft small">{tab.about}</p>
          <Ranking pages={pages} />
        </Tabs>
      </section>
      <SignUpToRank />
    </div>
  );
}
