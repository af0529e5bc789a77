import { useEffect } from "react";
import { Link } from "wouter";
import { Board, type Trail } from "../board/Board";
import { lastMode, lastSeat } from "../game/memory";
import { ModeChoice } from "../modes/ModeChoice";
import { MODES } from "../modes/modes";
import { modeOf, type Options, withMode } from "../options/options";
import { quickMatchPath } from "../quick/paths";
import { Icon } from "../ui/Icon";
import { savedStore, useStore } from "../ui/store";
import { useTitle } from "../ui/useTitle";
import { JoinByCode } from "./JoinByCode";
import { Starter } from "./Starter";
import { WayBack } from "./WayBack";
import "./home.css";

const NAME_TILES = [
  ["w", "o", "r"],
  ["r", "t", "d"],
  ["a", "i", "l"],
];
// biome-ignore format: a path reads best on one line
const NAME_TRAIL: Trail = { path: [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]] };

const savedOptions = savedStore<Options>("options", {}, "tab");

export function Home() {
  useTitle();
  const options = useStore(savedOptions);
  const seat = useStore(lastSeat);
  const mode = modeOf(options);
  useEffect(() => lastMode.set(mode), [mode]);

  return (
    <div className="home">
      <div className="home-tray" aria-hidden="true">
        <Board tiles={NAME_TILES} trail={NAME_TRAIL} />
      </div>
      <div className="stack">
        <div className="home-pitch">
          <h1>Follow the letters.</h1>
          <p className="soft">{MODES[mode].pitch}</p>
        </div>
        {seat && <WayBack gameId={seat} />}
        <ModeChoice mode={mode} onChange={(next) => savedOptions.set(withMode(options, next))} />
        <Starter key={mode} options={options} onChange={savedOptions.set}>
          <Link href={quickMatchPath(mode)} className="button large">
            <Icon name="bolt" />
            Quick match
          </Link>
        </Starter>
        <JoinByCode />
        <nav className="row home-links" aria-label="More">
          <Link href="/lobby">Find a game</Link>
          <Link href="/me">My profile</Link>
          <Link href="/leaderboards">Leaderboards</Link>
          <Link href="/how-to-play">How to play</Link>
        </nav>
      </div>
    </div>
  );
}
