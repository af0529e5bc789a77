import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { usePageState } from "../../lib/usePageState";
import { PagedList } from "../../ui/PagedList";
import { Tabs } from "../../ui/Tabs";
import { GameRow } from "./GameRow";
import { type StatusFilter, useGames } from "./useGames";

type Tab = { id: string; name: string; status: StatusFilter; none: string };

const JOIN: Tab = {
  id: "To join",
  name: t({ message: "To join", comment: "A tab of games that can be joined" }),
  status: "open",
  none: t`No game is waiting for players. Start one!`,
};
const TABS: Tab[] = [
  JOIN,
  {
    id: "To watch",
    name: t({ message: "To watch", comment: "A tab of games that can be watched" }),
    status: "active",
    none: t`No listed game is being played.`,
  },
  { id: "All games", name: t`All games`, status: "", none: t`No game has been listed yet.` },
];

type Props = { me: string | undefined; onLookUp: (id: string) => void };

export function GameList({ me, onLookUp }: Props) {
  const [tabId, setTabId] = usePageState("tab", JOIN.id);
  const tab = TABS.find(({ id }) => id === tabId) ?? JOIN;
  const pages = useGames(tab.status);

  return (
    <section className="card snug stack lobby-games">
      <h2 className="spoken-only">
        <Trans>Games</Trans>
      </h2>
      <Tabs label={t`Games`} tabs={TABS} current={tab} onChange={({ id }) => setTabId(id)}>
        <PagedList pages={pages} none={tab.none}>
          {(games) => (
            <ul aria-label={t`Games`}>
              {games.map((game) => (
                <GameRow key={game.id} game={game} me={me} onLookUp={onLookUp} />
              ))}
            </ul>
          )}
        </PagedList>
      </Tabs>
    </section>
  );
}
