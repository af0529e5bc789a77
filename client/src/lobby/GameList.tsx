import { useState } from "react";
import { Empty } from "../ui/Notice";
import { Pager, usePages } from "../ui/Pager";
import { Problem } from "../ui/Problem";
import { Tabs } from "../ui/Tabs";
import { GameRow } from "./GameRow";
import { useGames } from "./useGames";

const JOIN = {
  name: "To join",
  status: "open",
  none: "No game is waiting for players. Start one!",
};
const TABS = [
  JOIN,
  { name: "To watch", status: "active", none: "No listed game is being played." },
  { name: "All games", status: "", none: "No game has been listed yet." },
];

type Props = { me: string | undefined; onLookUp: (id: string) => void };

export function GameList({ me, onLookUp }: Props) {
  const [tab, setTab] = useState(JOIN);
  const pages = usePages(tab.name);
  const { data: page, failureReason } = useGames(tab.status, pages.cursor);

  return (
    <section className="card snug stack lobby-games">
      <h2 className="spoken-only">Games</h2>
      <Tabs label="Games" tabs={TABS} current={tab} onChange={setTab}>
        <Problem error={failureReason} />
        {page?.items.length === 0 ? (
          <Empty>{pages.cursor ? "No older games are left." : tab.none}</Empty>
        ) : (
          <ul aria-label="Games" aria-busy={!page}>
            {page?.items.map((game) => (
              <GameRow key={game.id} game={game} me={me} onLookUp={onLookUp} />
            ))}
          </ul>
        )}
        <Pager pages={pages} page={page} />
      </Tabs>
    </section>
  );
}
