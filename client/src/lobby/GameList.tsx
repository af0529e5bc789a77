import { useState } from "react";
import { Board } from "../board/Board";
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
const ASLEEP = [["z", "z", "z"]];

type Props = { me: string | undefined; onLookUp: (id: string) => void };

export function GameList({ me, onLookUp }: Props) {
  const [tab, setTab] = useState(JOIN);
  /** Where each page after the first begins, up to the one that is shown. */
  const [cursors, setCursors] = useState<string[]>([]);
  const { data: page, error } = useGames(tab.status, cursors.at(-1) ?? "");
  const next = page?.next;

  return (
    <section className="card stack lobby-games">
      <h2 className="spoken-only">Games</h2>
      <Tabs
        label="Games"
        tabs={TABS}
        current={tab}
        onChange={(chosen) => {
          setTab(chosen);
          setCursors([]);
        }}
      >
        <Problem error={error} />
        {page?.items.length === 0 ? (
          <div className="stack centred soft lobby-empty">
            <div aria-hidden="true">
              <Board tiles={ASLEEP} />
            </div>
            <p>{cursors.length > 0 ? "No older games are left." : tab.none}</p>
          </div>
        ) : (
          <ul aria-label="Games" aria-busy={!page}>
            {page?.items.map((game) => (
              <GameRow key={game.id} game={game} me={me} onLookUp={onLookUp} />
            ))}
          </ul>
        )}
        {(next || cursors.length > 0) && (
          <nav className="row spread" aria-label="Pages">
            <button
              type="button"
              className="button"
              disabled={cursors.length === 0}
              onClick={() => setCursors(cursors.slice(0, -1))}
            >
              Newer
            </button>
            <span className="soft" aria-live="polite">
              Page {cursors.length + 1}
            </span>
            <button
              type="button"
              className="button"
              disabled={page && !next}
              onClick={() => next && setCursors([...cursors, next])}
            >
              Older
            </button>
          </nav>
        )}
      </Tabs>
    </section>
  );
}
