import { useEffect } from "react";
import { Link } from "wouter";
import type { Trail } from "../../board/Board";
import { DAILY_PATH } from "../../features/daily/today";
import { LandingLayout } from "../../features/start/LandingLayout";
import { ResumeGameLink } from "../../features/start/ResumeGameLink";
import { StartGameForm } from "../../features/start/StartGameForm";
import { quickMatchPath } from "../../game/navigation";
import { lastMode, lastSeat } from "../../game/saved";
import { savedStore, useStore } from "../../lib/store";
import { useTitle } from "../../lib/useTitle";
import { ModeChoice } from "../../settings/ModeChoice";
import { MODES } from "../../settings/modes";
import { modeOf } from "../../settings/newGame";
import { type Options, withMode } from "../../settings/options";
import { Icon } from "../../ui/Icon";
import { JoinByCode } from "./JoinByCode";
import { MyRoomsLink } from "./MyRoomsLink";
import "./home.css";

const NAME_TILES = [
  ["w", "o", "r"],
  ["r", "t", "d"],
  ["a", "i", "l"],
];
// biome-ignore format: a path reads best on one line
const NAME_TRAIL: Trail = { path: [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]] };

const savedOptions = savedStore<Options>("options", {}, "tab");

export function HomePage() {
  useTitle();
  const options = useStore(savedOptions);
  const seat = useStore(lastSeat);
  const mode = modeOf(options);
  useEffect(() => lastMode.set(mode), [mode]);

  return (
    <LandingLayout
      tiles={NAME_TILES}
      trail={NAME_TRAIL}
      title="Follow the letters."
      pitch={MODES[mode].pitch}
    >
      {seat && <ResumeGameLink gameId={seat} />}
      <ModeChoice mode={mode} onChange={(next) => savedOptions.set(withMode(options, next))} />
      <StartGameForm key={mode} options={options} onChange={savedOptions.set} />
      <div className="home-pair">
        <Link href={quickMatchPath(mode)} className="button large">
          <Icon name="bolt" />
          Quick match
        </Link>
        <Link href={DAILY_PATH} className="button large">
          <Icon name="calendar" />
          Daily board
        </Link>
      </div>
      <JoinByCode />
      <nav className="home-links" aria-label="More">
        <Link href="/how-to-play">How to play</Link>
        <Link href="/me">My profile</Link>
        <MyRoomsLink />
        <Link href="/leaderboards">Leaderboards</Link>
        <Link href="/solver">Solver</Link>
        <Link href="/print">Print a puzzle</Link>
      </nav>
    </LandingLayout>
  );
}
