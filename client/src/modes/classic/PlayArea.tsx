import { Trans } from "@lingui/react/macro";
import { type ReactNode, useMemo, useState } from "react";
import { Board } from "../../board/Board";
import type { TileNote } from "../../board/Die";
import type { Find } from "../../entry/useAnswers";
import { useEdit } from "../../entry/useDraft";
import type { Answer } from "../../game/outbox";
import type { ScreenProps } from "../../game/screenProps";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { GestureDemo } from "./GestureDemo";
import { HintLine } from "./Hint";
import { TrailEntry } from "./TrailEntry";
import { trailTracer } from "./tracer";
import { useTrail } from "./useTrail";

type Props = ScreenProps & {
  finds: Find[];
  answer: Answer | null;
  /** The colour of the word that `answer` accepted. */
  colour: string;
  /** Why this viewer cannot play now, if they cannot. */
  stopped: string | null;
  notes?: TileNote[][];
  /** What the notes mean. */
  legend?: ReactNode;
  /** Buttons to put beside Rotate. */
  children: ReactNode;
};

/** The board, and everything that a word is entered with. */
export function PlayArea(props: Props) {
  const { game, me, finds, answer, colour, stopped, notes, legend, children } = props;
  const { id, alphabet, board, settings, hint } = game;
  const rules = useMemo(
    () => ({ tiles: board ?? [], paths: settings.paths }),
    [board, settings.paths],
  );
  const [quarterTurns, setQuarterTurns] = useState(0);
  const tracer = useMemo(() => trailTracer(rules, alphabet), [rules, alphabet]);
  const onEdit = useEdit(id, tracer);
  // A team shares its words. Rivals' words are not known until the end.
  const known = useMemo(
    () => new Set([...finds, ...game.words].map(({ word }) => word)),
    [finds, game.words],
  );
  const trail = useTrail({
    gameId: id,
    alphabet,
    known,
    answer,
    colour,
    hint: hint?.path,
    isStopped: !!stopped,
  });

  const isStraight = settings.paths === "straight";
  const demo = useMemo(() => <GestureDemo isStraight={isStraight} />, [isStraight]);
  const rotateButton = useMemo(
    () => (
      <Button onClick={() => setQuarterTurns((turns) => turns + 1)}>
        <Icon name="turn" />
        <Trans comment="Turns the board by a quarter">Rotate</Trans>
      </Button>
    ),
    [],
  );

  return (
    <div
      className="table"
      data-hinted={hint ? "" : undefined}
      data-stopped={stopped ? "" : undefined}
    >
      <TrailEntry
        game={game}
        me={me}
        onEdit={onEdit}
        stopped={stopped}
        answer={answer}
        known={known}
        advice={finds.length === 0 && !hint && demo}
      />
      <HintLine game={game} />
      <div className="table-board">
        <Board
          tiles={rules.tiles}
          trailStore={trail}
          notes={notes}
          quarterTurns={quarterTurns}
          onGesture={stopped ? undefined : onEdit}
        />
      </div>
      {legend}
      <div className="row table-buttons">
        {rotateButton}
        {children}
      </div>
    </div>
  );
}
