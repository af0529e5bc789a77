import { acceptedVerdict, type Find, useAnswers } from "../../entry/useAnswers";
import { useStopReason } from "../../entry/useStopReason";
import { LeaveMatchButton } from "../../features/quick/LeaveMatchButton";
import { Clock } from "../../game/Clock";
import { Counter } from "../../game/Counter";
import { DoneButton } from "../../game/DoneButton";
import { EndButton } from "../../game/EndButton";
import { LiveStandings } from "../../game/LiveStandings";
import { PauseButton } from "../../game/PauseButton";
import { StillHidden } from "../../game/StillHidden";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf, shortestFor, uniqueByWord, wordsOf } from "../../game/state";
import { WordChip } from "../../game/WordChip";
import { hue } from "../../lib/hues";
import { useTitle } from "../../lib/useTitle";
import { Hint } from "./Hint";
import { PlayArea } from "./PlayArea";
import { TargetsLeft } from "./TargetsLeft";
import { GoalBar, TeamWords } from "./Team";
import "../../game/round.css";

export function Round({ game, me }: ScreenProps) {
  useTitle("Playing");
  const seat = seatOf(game, me);
  const stopped = useStopReason(game, me);
  const { latest, accepted } = useAnswers(game.id);

  const finds = uniqueByWord([...wordsOf(game, me), ...accepted]);
  const latestIndex = finds.findIndex(({ word }) => word === acceptedVerdict(latest)?.word);
  const score = finds.reduce((sum, { points }) => sum + points, 0);

  return (
    <div className="round">
      <h1 className="spoken-only">Round {game.room.round}</h1>
      <div className="round-counters">
        {seat && <Counter label="Score" value={score} />}
        <Clock deadline={game.deadline} seconds={game.settings.seconds} />
        {seat && <Counter label="Words" value={finds.length} />}
        <GoalBar game={game} />
        <TargetsLeft game={game} />
      </div>
      <LiveStandings game={game} me={me} />
      <PlayArea
        game={game}
        me={me}
        answer={latest}
        colour={hue(Math.max(0, latestIndex))}
        stopped={stopped}
      >
        <PauseButton game={game} me={me} />
        <EndButton game={game} me={me} />
        <LeaveMatchButton game={game} me={me} />
        {!stopped && <DoneButton gameId={game.id} />}
        {!stopped && <Hint game={game} />}
      </PlayArea>
      <section className="round-words stack">
        <StillHidden game={game} />
        {game.goal ? (
          <TeamWords game={game} me={me} />
        ) : (
          seat && <MyWords game={game} me={me} finds={finds} />
        )}
      </section>
    </div>
  );
}

function MyWords({ game, me, finds }: ScreenProps & { finds: Find[] }) {
  const tiles = game.settings.paths === "straight" ? "in a straight line" : "that touch";
  return (
    <>
      <h2>Your words</h2>
      {finds.length === 0 && (
        <p className="soft">
          Link tiles {tiles} to spell words of {shortestFor(game, me)} letters or more.
        </p>
      )}
      <ul className="chips" aria-label="Your words">
        {finds
          .map(({ word, points }, index) => (
            <WordChip key={word} word={word} points={points} colour={hue(index)} />
          ))
          .reverse()}
      </ul>
    </>
  );
}
