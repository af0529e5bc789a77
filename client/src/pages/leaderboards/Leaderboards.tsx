import { useState } from "react";
import { Ranking, SignUpToRank } from "../../features/leaders/Ranking";
import { lastMode } from "../../game/memory";
import { useStore } from "../../lib/store";
import { useTitle } from "../../lib/useTitle";
import { ModeChoice } from "../../settings/ModeChoice";
import { Tabs } from "../../ui/Tabs";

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
  const mode = useStore(lastMode);
  const [tab, setTab] = useState(RATING);

  return (
    <div className="stack narrow leaderboards">
      <h1 className="centred">Leaderboards</h1>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      <section className="card snug stack">
        <Tabs label="Ranked by" tabs={TABS} current={tab} onChange={setTab}>
          <p className="centred soft small">{tab.about}</p>
          <Ranking path={`/leaderboards/${mode}/${tab.measure}`} />
        </Tabs>
      </section>
      <SignUpToRank />
    </div>
  );
}
