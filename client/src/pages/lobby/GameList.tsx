import { usePageState } from "../../lib/usePageState";
import { PagedList } from "../../ui/PagedList";
import { Tabs } from "../../ui/Tabs";
import { GameRow } from "./GameRow";
import { type StatusFilter, useGames } from "./useGames";

type Tab = { name: string; status: StatusFilter; none: string };

const JOIN: Tab = {
  name: "To join",
  status: "open",
  none: "No game is waiting for players. Start one!",
};
const TABS: Tab[] = [
  JOIN,
  { name: "To watch", status: "active", none: "No listed game is being played." },
  { name: "All games", status: "", none: "No game has been listed yet." },
];

type Props = { me: string | undefined; onLookUp: (id: string) => void };

export function GameList({ me, onLookUp }: Props) {
  const [tabName, setTabName] = usePageState("tab", JOIN.name);
  const tab = TABS.find(({ name }) => name === tabName) ?? JOIN;
  const pages = useGames(tab.status);

  return (
    <section className="card snug stack lobby-games">
      <h2 className="spoken-only">Games</h2>
      <Tabs label="Games" tabs={TABS} current={tab} onChange={({ name }) => setTabName(name)}>
        <PagedList pages={pages} none={tab.none}>
          {(games) => (
            <ul aria-label="Games">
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
