import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import type { Trail } from "../../board/Board";
import { LandingLayout } from "../../features/start/LandingLayout";
import { ResumeGameLink } from "../../features/start/ResumeGameLink";
import { StartGameForm } from "../../features/start/StartGameForm";
import { quickMatchPath } from "../../game/navigation";
import { lastMode, lastSeat } from "../../game/saved";
import { savedStore, useStore } from "../../lib/store";
import { useTitle } from "../../lib/useTitle";
import { isPupil, useMe } from "../../player/session";
import { GROUPS_PATH } from "../../room/groupPaths";
import { chooseMyLanguage, myLanguage, useMyLanguage } from "../../settings/boardLanguage";
import { modeOf } from "../../settings/newGame";
import type { Options } from "../../settings/options";
import { PresetChoice } from "../../settings/PresetChoice";
import { PRESETS, type PresetName, presetOf, withPreset } from "../../settings/presets";
import { Icon } from "../../ui/Icon";
import { PageLanguage } from "../../ui/PageLanguage";
import { DailyCard } from "./DailyCard";
import { HomeGroups } from "./HomeGroups";
import { JoinByCode } from "./JoinByCode";
import { LiveCard } from "./LiveCard";
import { MyRoomsLink } from "./MyRoomsLink";
import { WaitingChallenges } from "./WaitingChallenges";
import "./home.css";

const NAME_TILES = [
  ["w", "o", "r"],
  ["r", "t", "d"],
  ["a", "i", "l"],
];
// biome-ignore format: a path reads best on one line
const NAME_TRAIL: Trail = { path: [[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [2, 2]] };

// The preset and the language are kept for the next visit. A seed or a typed board would be a surprise by then.
const savedPreset = savedStore<PresetName>("preset", "classic", "browser");
const savedOptions = savedStore<Options>("options", withPreset({}, savedPreset.get()), "tab");

function change({ language = myLanguage(), ...options }: Options) {
  savedOptions.set(options);
  chooseMyLanguage(language);
  savedPreset.set(presetOf(options));
}

export function HomePage() {
  useTitle();
  const language = useMyLanguage();
  const options = { ...useStore(savedOptions), language };
  const me = useMe();
  const seat = useStore(lastSeat);
  const mode = modeOf(options);
  useEffect(() => lastMode.set(mode), [mode]);

  return (
    <div className="home">
      <LandingLayout
        tiles={NAME_TILES}
        trail={NAME_TRAIL}
        title={t`Follow the letters.`}
        pitch={PRESETS[presetOf(options)].pitch}
      >
        {seat && <ResumeGameLink gameId={seat} />}
        <HomeGroups />
        <PresetChoice options={options} onChange={change} />
        <StartGameForm key={mode} options={options} onChange={change}>
          {(friendsButton) => (
            <>
              <div className="home-shared">
                <DailyCard />
                <LiveCard />
              </div>
              <section className="card stack home-friends" aria-label={t`Friends`}>
                <WaitingChallenges />
                <div className="home-pair">
                  {friendsButton}
                  {!isPupil(me) && (
                    <Link href={quickMatchPath({ mode, language })} className="button large">
                      <Icon name="bolt" />
                      <Trans>Quick match</Trans>
                    </Link>
                  )}
                </div>
                <JoinByCode />
                <MyRoomsLink />
              </section>
            </>
          )}
        </StartGameForm>
        <details className="fold home-more">
          <summary>
            <Trans>More</Trans>
          </summary>
          <nav className="home-links" aria-label={t`More`}>
            <Link href="/how-to-play">
              <Trans>How to play</Trans>
            </Link>
            <Link href="/me">
              <Trans>My profile</Trans>
            </Link>
            <Link href={GROUPS_PATH}>
              <Trans>Groups</Trans>
            </Link>
            <Link href="/leaderboards">
              <Trans>Leaderboards</Trans>
            </Link>
            <Link href="/solver">
              <Trans>Solver</Trans>
            </Link>
            <Link href="/print">
              <Trans>Print a puzzle</Trans>
            </Link>
            <Link href="/lists">
              <Trans>My lists</Trans>
            </Link>
          </nav>
        </details>
        <PageLanguage />
      </LandingLayout>
    </div>
  );
}
