import { useMemo } from "react";
import { FeedbackLine } from "../entry/FeedbackLine";
import { useAnswers } from "../entry/useAnswers";
import { useDraft } from "../entry/useDraft";
import { WordEntry } from "../entry/WordEntry";
import { useAct } from "../game/commands";
import { DoneButton } from "../game/DoneButton";
import { EndButton } from "../game/EndButton";
import { PauseButton } from "../game/PauseButton";
import { Rivals } from "../game/Rivals";
import type { ScreenProps } from "../game/screen";
import { isSolo, isTurnOf, seatOf } from "../game/state";
import { useTimeIsUp } from "../game/time";
import { LeaveButton } from "../quick/LeaveButton";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Problem } from "../ui/Problem";
import { count } from "../ui/wording";
import { capsulesOf } from "./Capsules";
import { Grid } from "./Grid";
import { isOnLastChance } from "./moves";
import { TurnBanner } from "./TurnBanner";
import { lineTracer } from "./tracer";
import { WordPanel } from "./WordPanel";
import "../game/round.css";
import "./search.css";

/** A search game being played. */
export function Turns({ game, me }: ScreenProps) {
  return (
    <div className="round search">
      <TurnBanner game={game} me={me} />
      <Rivals game={game} me={me} />
      <Table game={game} me={me} />
      <WordPanel game={game} me={me} />
    </div>
  );
}

function Table({ game, me }: ScreenProps) {
  const { id, board, settings } = game;
  const seat = seatOf(game, me);
  const acting = useAct(id);
  const { latest } = useAnswers(id);
  const waiting =
    useTimeIsUp(game.deadline) || !(settings.race ? seat?.out === false : isTurnOf(game, me));
  const tracer = useMemo(() => lineTracer(board ?? [], waiting), [board, waiting]);
  const [draft, onEdit] = useDraft(id, tracer);

  // A turn counts as taken from when it begins.
  const turnsOver = (seat?.turns_taken ?? 0) - Number(isTurnOf(game, me));
  const lastChance = isOnLastChance(game, me);

  let stopped = null;
  if (!seat) stopped = "You are watching this game";
  else if (seat.out)
    stopped = settings.race
      ? "You are done. Waiting for the others…"
      : "You are out, and keep your score";

  return (
    <div className="table">
      <WordEntry draft={draft} onEdit={onEdit} disabled={!!stopped} waiting={waiting && !stopped} />
      <FeedbackLine game={game} me={me} draft={draft} answer={latest} stopped={stopped} />
      <Grid
        tiles={board ?? []}
        capsules={capsulesOf(game)}
        chosen={stopped ? undefined : draft.path}
        onGesture={stopped ? undefined : onEdit}
      />
      <div className="row table-buttons">
        <p className="search-left">
          <strong>{count(game.remaining ?? 0, "planted word")} left</strong>
          <span className="problem" aria-live="polite">
            {lastChance && "Find a word next, or you are out"}
          </span>
          {seat && !seat.out && !lastChance && settings.turns && (
            <span className="soft">You have {count(settings.turns - turnsOver, "turn")}</span>
          )}
        </p>
        <PauseButton game={game} me={me} />
        <EndButton game={game} me={me} onConfirm={() => acting.mutate("end")} />
        {waiting && <LeaveButton game={game} me={me} />}
        {!waiting && settings.race && <DoneButton onConfirm={() => acting.mutate("pass")} />}
        {!waiting && !settings.race && (
          <ConfirmButton
            label="Pass"
            question="Pass for good?"
            warning={
              isSolo(game)
                ? "The game ends, and the planted words are shown."
                : "You keep your score, but get no more turns in this game."
            }
            answer="Yes, pass"
            onConfirm={() => acting.mutate("pass")}
          />
        )}
        <Problem error={acting.error} />
      </div>
    </div>
  );
}
