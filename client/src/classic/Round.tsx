import { acceptedIn, type Find, useAnswers } from "../entry/useAnswers";
import { Clock } from "../game/Clock";
import { useAct } from "../game/commands";
import { DoneButton } from "../game/DoneButton";
import { EndButton } from "../game/EndButton";
import { Gauge } from "../game/Gauge";
import { PauseButton } from "../game/PauseButton";
import { Rivals } from "../game/Rivals";
import { StillHidden } from "../game/StillHidden";
import type { ScreenProps } from "../game/screen";
import { seatOf, shortestFor, wordsOf } from "../game/state";
import { useTimeIsUp } from "../game/time";
import { WordChip } from "../game/WordChip";
import { LeaveButton } from "../quick/LeaveButton";
import { Latecomer } from "../room/Latecomer";
import { hue } from "../ui/hues";
import { Problem } from "../ui/Problem";
import { useTitle } from "../ui/useTitle";
import { Hint } from "./Hint";
import { Table } from "./Table";
import { GoalBar, TeamWords } from "./Team";
import "../game/round.css";

export function Round({ game, me }: ScreenProps) {
  useTitle("Playing");
  const seat = seatOf(game, me);
  const timeIsUp = useTimeIsUp(game.deadline);
  const acting = useAct(game.id);
  const { latest, accepted } = useAnswers(game.id);

  const finds = [
    ...new Map([...wordsOf(game, me), ...accepted].map((find) => [find.word, find])).values(),
  ];
  const latestIndex = finds.findIndex(({ word }) => word === acceptedIn(latest)?.word);
  const score = finds.reduce((sum, { points }) => sum + points, 0);

  let stopped = null;
  if (timeIsUp) stopped = "Time is up!";
  else if (!seat) stopped = "You are watching this round";
  else if (seat.out) stopped = "You are done. Waiting for the others…";

  return (
    <div className="round">
      <h1 className="spoken-only">Round {game.room.round}</h1>
      <div className="round-gauges">
        {seat && <Gauge label="Score" value={score} />}
        <Clock deadline={game.deadline} seconds={game.settings.seconds} />
        {seat && <Gauge label="Words" value={finds.length} />}
        <GoalBar game={game} />
      </div>
      <Rivals game={game} me={me} />
      <Table
        game={game}
        me={me}
        answer={latest}
        colour={hue(Math.max(0, latestIndex))}
        stopped={stopped}
      >
        <PauseButton game={game} me={me} />
        <EndButton game={game} me={me} onConfirm={() => acting.mutate("end")} />
        <LeaveButton game={game} me={me} />
        {!stopped && <DoneButton onConfirm={() => acting.mutate("pass")} />}
        {!stopped && <Hint game={game} finds={finds.length} />}
        <Problem error={acting.error} />
      </Table>
      <section className="round-words stack">
        <Latecomer game={game} me={me} />
        <StillHidden game={game} />
        {game.goal ? (
          <TeamWords game={game} me={me} />
        ) : (
          seat && <MyWords finds={finds} shortest={shortestFor(game, me)} />
        )}
      </section>
    </div>
  );
}

function MyWords({ finds, shortest }: { finds: Find[]; shortest: number }) {
  return (
    <>
      <h2>Your words</h2>
      {finds.length === 0 && (
        <p className="soft">Link tiles that touch to spell words of {shortest} letters or more.</p>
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
