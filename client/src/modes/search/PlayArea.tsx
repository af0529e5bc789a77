import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useMemo, useState } from "react";
import { Entry } from "../../entry/Entry";
import { useAnswers } from "../../entry/useAnswers";
import { useDraft } from "../../entry/useDraft";
import { useStopReason } from "../../entry/useStopReason";
import { LeaveMatchButton } from "../../features/quick/LeaveMatchButton";
import { actOrToast } from "../../game/commands";
import { DoneButton } from "../../game/DoneButton";
import { EndButton } from "../../game/EndButton";
import { plainWord } from "../../game/letters";
import { PauseButton } from "../../game/PauseButton";
import type { ScreenProps } from "../../game/screenProps";
import { type Game, isSolo, isTurnOf, seatOf } from "../../game/state";
import { useTimeIsUp } from "../../game/time";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { capsulesOf } from "./Capsules";
import { Grid } from "./Grid";
import { isOnLastChance } from "./moves";
import { lineTracer } from "./tracer";

/** A grid of this size has letters big enough for a finger on any phone. */
const SMALL_GRID = 9;

/** The grid, and everything that a word is entered with. */
export function PlayArea({ game, me }: ScreenProps) {
  const { id, alphabet, board, settings } = game;
  const { latest } = useAnswers(id);
  const stopped = useStopReason(game, me);
  const waiting = useTimeIsUp(game.deadline) || !!stopped || !(settings.race || isTurnOf(game, me));
  const tracer = useMemo(
    () => lineTracer(board ?? [], alphabet, waiting, settings.exact),
    [board, alphabet, waiting, settings.exact],
  );
  const [draft, onEdit] = useDraft(id, tracer);
  const [zoomed, setZoomed] = useState(false);
  const spelt = settings.exact ? draft.text : plainWord(draft.text, alphabet);

  return (
    <div className="table">
      <Entry
        game={game}
        me={me}
        draft={draft}
        onEdit={onEdit}
        stopped={stopped}
        answer={latest}
        waiting={waiting}
        isRepeat={game.words.some(({ word }) => word === spelt)}
      />
      <div className="table-board">
        <Grid
          tiles={board ?? []}
          capsules={capsulesOf(game)}
          chosen={stopped ? undefined : draft.path}
          zoomed={zoomed}
          lowerCase={settings.lower_case}
          onGesture={stopped ? undefined : onEdit}
        />
        {/* The focus is on the grid, so a screen reader would not hear what has been marked. */}
        <p className="spoken-only" aria-live="polite">
          {settings.exact &&
            !draft.hold &&
            draft.path.length > 1 &&
            t`Marked ${{ letters: draft.text }}`}
        </p>
      </div>
      <div className="row table-buttons">
        <WhatIsLeft game={game} me={me} />
        <div className="row">
          {settings.size > SMALL_GRID && (
            <Button look="search-zoom" aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)}>
              <Trans>Zoom</Trans>
            </Button>
          )}
          <PauseButton game={game} me={me} />
          <EndButton game={game} me={me} />
          {waiting && <LeaveMatchButton game={game} me={me} />}
          {!waiting &&
            (settings.race ? (
              <DoneButton gameId={id} isTry={!!game.assignment_id} />
            ) : (
              <PassButton game={game} />
            ))}
        </div>
      </div>
    </div>
  );
}

function WhatIsLeft({ game, me }: ScreenProps) {
  const { turns } = game.settings;
  const seat = seatOf(game, me);
  const lastChance = isOnLastChance(game, me);
  // A turn counts as taken from when it begins.
  const turnsOver = (seat?.turns_taken ?? 0) - Number(isTurnOf(game, me));
  const turnsLeft = (turns ?? 0) - turnsOver;
  const left = game.remaining ?? 0;
  return (
    <p className="search-left">
      <strong>
        {game.settings.exact
          ? plural(left, { one: "# word left", other: "# words left" })
          : plural(left, { one: "# planted word left", other: "# planted words left" })}
      </strong>
      <span className="problem" aria-live="polite">
        {lastChance && t`Find a word next, or you are out`}
      </span>
      {seat && !seat.out && !lastChance && turns && (
        <span className="soft">
          <Plural value={turnsLeft} one="You have # turn" other="You have # turns" />
        </span>
      )}
    </p>
  );
}

function PassButton({ game }: { game: Game }) {
  return (
    <ConfirmButton
      label={t({ message: "Pass", context: "give up turns" })}
      question={t`Pass for good?`}
      warning={
        isSolo(game)
          ? t`The game ends, and the planted words are shown.`
          : t`You keep your score, but get no more turns in this game.`
      }
      answer={t`Yes, pass`}
      onConfirm={() => actOrToast(game.id, "pass")}
    />
  );
}
