import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { memo } from "react";
import { useStopReason } from "../../entry/useStopReason";
import { useLastLive } from "../../features/live/useLive";
import { DoneButton } from "../../game/DoneButton";
import type { ScreenProps } from "../../game/screenProps";
import { MyWords } from "../../modes/classic/MyWords";
import { PlayArea } from "../../modes/classic/PlayArea";
import { Scoreboard } from "../../modes/classic/Scoreboard";
import { useFinds } from "../../modes/classic/useFinds";
import { RankBar } from "./RankBar";
import { RankList } from "./RankList";
import "../../game/round.css";
import "../../modes/classic/classic-round.css";

/** The usual round, with a rank in place of par. News of the crowd does not redraw the board. */
export const LiveRound = memo(function LiveRound({ game, me }: ScreenProps) {
  const stopped = useStopReason(game, me);
  const found = useFinds({ game, me });
  return (
    <div className="round classic fills-screen">
      <h1 className="spoken-only">
        <Trans context="game mode">Live</Trans>
      </h1>
      <Scoreboard game={game} me={me} finds={found.finds}>
        <RankBar language={game.settings.language} />
      </Scoreboard>
      <Leaders language={game.settings.language} />
      <PlayArea game={game} me={me} {...found} stopped={stopped}>
        {!stopped && <DoneButton gameId={game.id} isTry={false} />}
      </PlayArea>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <section className="round-words stack" aria-label={t`Words`} tabIndex={0}>
        <MyWords game={game} me={me} finds={found.finds} />
      </section>
    </div>
  );
});

function Leaders({ language }: { language: string }) {
  const live = useLastLive(language);
  return (
    <section className="round-standings live-leaders">
      <h2>
        <Trans>Standings</Trans>
      </h2>
      <RankList label={t`Standings`} rows={live?.top ?? []} />
    </section>
  );
}
