import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useSearch } from "wouter";
import type { Input } from "../../api/routes";
import { usePages } from "../../api/usePages";
import { Ranking, SignUpToRank } from "../../features/leaders/Ranking";
import { lastMode } from "../../game/saved";
import { useStore } from "../../lib/store";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { useLinkedLanguage } from "../../settings/boardLanguage";
import { ModeChoice } from "../../settings/ModeChoice";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { Tabs } from "../../ui/Tabs";

type Tab = {
  id: string;
  name: string;
  measure: Input<"GET", typeof PATH>["path"]["measure"];
  about: string;
};

const PATH = "/leaderboards/{mode}/{measure}";
const RATING: Tab = {
  id: "Rating",
  name: t`Rating`,
  measure: "rating",
  about: t`Marked “?” until ten rated quick matches.`,
};
const TABS: Tab[] = [
  RATING,
  {
    id: "Highest score",
    name: t`Highest score`,
    measure: "highest_score",
    about: t`In one game with the usual options.`,
  },
  {
    id: "Sprint",
    name: t`Sprint`,
    measure: "highest_sprint",
    about: t`In one Sprint with the usual options.`,
  },
  {
    id: "Wins",
    name: t({ message: "Wins", comment: "The number of matches won" }),
    measure: "wins",
    about: t`In rated quick matches.`,
  },
];

export function LeaderboardsPage() {
  const bots = new URLSearchParams(useSearch()).get("bots") === "true";
  const title = bots ? t`Bots’ leaderboards` : t`Leaderboards`;
  useTitle(title);
  const mode = useStore(lastMode);
  const [tabId, setTabId] = usePageState("tab", RATING.id);
  const tabs = TABS.filter(({ measure }) => mode === "classic" || measure !== "highest_sprint");
  const tab = tabs.find(({ id }) => id === tabId) ?? RATING;
  const [language, setLanguage] = useLinkedLanguage();
  const pages = usePages(PATH, { path: { mode, measure: tab.measure }, query: { bots, language } });

  return (
    <div className="stack narrow leaderboards">
      <h1 className="centred">{title}</h1>
      <ModeChoice mode={mode} onChange={lastMode.set} />
      <section className="card snug stack">
        <Tabs label={t`Ranked by`} tabs={tabs} current={tab} onChange={({ id }) => setTabId(id)}>
          <p className="centred soft small">{tab.about}</p>
          {tab.measure.startsWith("highest") && (
            <LanguageSelect value={language} onChange={setLanguage} />
          )}
          <Ranking pages={pages} />
        </Tabs>
      </section>
      {bots ? <BotsToday language={language} /> : <SignUpToRank />}
      <p className="centred">
        <Link href={bots ? "/leaderboards" : "/leaderboards?bots=true"}>
          {bots ? t`People’s leaderboards` : t`Bots’ leaderboards`}
        </Link>
      </p>
    </div>
  );
}

/** People have theirs on the daily board's page. */
function BotsToday({ language }: { language: string }) {
  const pages = usePages("/daily/leaderboard", { query: { bots: true, language } });
  if (pages.items?.length === 0) return null;
  return (
    <section className="card snug stack">
      <h2 className="centred">
        <Trans>Today’s daily board</Trans>
      </h2>
      <Ranking pages={pages} />
    </section>
  );
}
