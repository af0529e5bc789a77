import { Link } from "wouter";
import { Board, type Trail } from "../board/Board";
import { lastSeat } from "../game/memory";
import type { Options } from "../options/options";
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
  return (
    <div className="home">
      <div className="home-tray" aria-hidden="true">
        <Board tiles={NAME_TILES} trail={NAME_TRAIL} />
      </div>
      <div className="stack">
        <div className="home-pitch">
          <h1>Follow the letters.</h1>
          <p className="soft">Three minutes, sixteen dice. How many words can you find?</p>
        </div>
        {seat && <WayBack gameId={seat} />}
        <Starter options={options} onChange={savedOptions.set} />
        <JoinByCode />
        <Link href="/how-to-play" className="home-help">
          How to play
        </Link>
      </div>
    </div>
  );
}
