import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Clock } from "../../game/Clock";
import { Counter } from "../../game/Counter";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { ParBar } from "./ParBar";
import { PracticeWordsLeft } from "./PracticeWordsLeft";
import { GoalBar } from "./Team";

type Props = ScreenProps & { finds: { points: number }[]; children?: ReactNode };

/** The clock, the score, and whatever there is to aim for. */
export function Scoreboard({ game, me, finds, children }: Props) {
  const seat = seatOf(game, me);
  const score = finds.reduce((sum, { points }) => sum + points, 0);
  return (
    <div className="round-counters" data-watching={!seat || undefined}>
      <Clock deadline={game.deadline} seconds={game.settings.seconds} />
      {seat && <Counter label={t`Score`} value={score} isMain />}
      {seat && <Counter label={t`Words`} value={finds.length} />}
      {seat && game.par && !game.goal && <ParBar par={game.par} score={score} />}
      <GoalBar game={game} />
      <PracticeWordsLeft game={game} />
      {children}
    </div>
  );
}
