import { t } from "@lingui/core/macro";
import { useStopReason } from "../../entry/useStopReason";
import { LeaveMatchButton } from "../../features/quick/LeaveMatchButton";
import { DoneButton } from "../../game/DoneButton";
import { EndButton } from "../../game/EndButton";
import { PauseButton } from "../../game/PauseButton";
import { RoundStandings } from "../../game/RoundStandings";
import { StillHidden } from "../../game/StillHidden";
import type { ScreenProps } from "../../game/screenProps";
import { roundName } from "../../game/series";
import { seatOf } from "../../game/state";
import { useTitle } from "../../lib/useTitle";
import { Hint } from "./Hint";
import { MyWords } from "./MyWords";
import { PlayArea } from "./PlayArea";
import { Scoreboard } from "./Scoreboard";
import { TeamWords } from "./Team";
import { useFinds } from "./useFinds";
import "../../game/round.css";
import "./classic-round.css";

export function Round({ game, me }: ScreenProps) {
  useTitle(t({ message: "Playing", comment: "The page’s title during a round" }));
  const stopped = useStopReason(game, me);
  const found = useFinds({ game, me });

  return (
    <div className="round classic fills-screen">
      <h1 className="spoken-only">{roundName(game)}</h1>
      <Scoreboard game={game} me={me} finds={found.finds} />
      <RoundStandings game={game} me={me} />
      <PlayArea game={game} me={me} {...found} stopped={stopped}>
        <PauseButton game={game} me={me} />
        <EndButton game={game} me={me} />
        <LeaveMatchButton game={game} me={me} />
        {!stopped && <DoneButton gameId={game.id} isTry={!!game.assignment_id} />}
        {!stopped && <Hint game={game} />}
      </PlayArea>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <section className="round-words stack" aria-label={t`Words`} tabIndex={0}>
        <StillHidden game={game} />
        {game.goal ? (
          <TeamWords game={game} me={me} />
        ) : (
          seatOf(game, me) && <MyWords game={game} me={me} finds={found.finds} />
        )}
      </section>
    </div>
  );
}
