import { acceptedIn, type Find, useAnswers } from "../entry/useAnswers";
import { Clock } from "../game/Clock";
import { useAct } from "../game/commands";
import { EndButton } from "../game/EndButton";
import { Gauge } from "../game/Gauge";
import { Rivals } from "../game/Rivals";
import type { ScreenProps } from "../game/screen";
import { seatOf, wordsOf } from "../game/state";
import { useTimeIsUp } from "../game/time";
import { WordChip } from "../game/WordChip";
import { LeaveButton } from "../quick/LeaveButton";
import { ConfirmButton } from "../ui/ConfirmButton";
import { hue } from "../ui/hues";
import { Problem } from "../ui/Problem";
import { useTitle } from "../ui/useTitle";
import { Table } from "./Table";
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
      </div>
      <Rivals game={game} me={me} />
      <Table
        game={game}
        me={me}
        answer={latest}
        colour={hue(Math.max(0, latestIndex))}
        stopped={stopped}
      >
        <EndButton game={game} me={me} onConfirm={() => acting.mutate("end")} />
        <LeaveButton game={game} me={me} />
        {!stopped && (
          <ConfirmButton
            label="I’m done"
            question="Stop looking for words?"
            answer="Finish"
            onConfirm={() => acting.mutate("pass")}
          />
        )}
        <Problem error={acting.error} />
      </Table>
      {seat && <MyWords finds={finds} shortest={game.settings.min_length} />}
    </div>
  );
}

function MyWords({ finds, shortest }: { finds: Find[]; shortest: number }) {
  return (
    <section className="round-words stack">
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
    </section>
  );
}
