import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Board, type Trail } from "../../board/Board";
import type { TileNote } from "../../board/Die";
import { Entry } from "../../entry/Entry";
import { acceptedVerdict, type Find } from "../../entry/useAnswers";
import { useDraft } from "../../entry/useDraft";
import { plainWord } from "../../game/letters";
import type { Answer } from "../../game/outbox";
import type { ScreenProps } from "../../game/screenProps";
import { hue } from "../../lib/hues";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { GestureDemo } from "./GestureDemo";
import { trailTracer } from "./tracer";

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
  /** Buttons to put beside Turn. */
  children: ReactNode;
};

/** The board, and everything that a word is entered with. A keystroke redraws nothing else. */
export function PlayArea(props: Props) {
  const { game, me, finds, answer, colour, stopped, notes, legend, children } = props;
  const { id, board, settings, hint } = game;
  const rules = useMemo(
    () => ({ tiles: board ?? [], paths: settings.paths }),
    [board, settings.paths],
  );
  const [quarterTurns, setQuarterTurns] = useState(0);
  const tracer = useMemo(() => trailTracer(rules), [rules]);
  const [draft, onEdit] = useDraft(id, tracer);
  // A team shares its words. Rivals' words are not known until the end.
  const known = useMemo(
    () => new Set([...finds, ...game.words].map(({ word }) => word)),
    [finds, game.words],
  );
  const isRepeat = known.has(plainWord(draft.text));
  // Under a finger the field follows a frame behind: a slow phone cannot draw both in one.
  const lateDraft = useDeferredValue(draft);
  const fieldDraft = draft.hold ? lateDraft : draft;

  // An accepted word's trail shows until the next word is begun, and must not reappear.
  const [dismissedAnswer, setDismissedAnswer] = useState<Answer | null>(null);
  if (draft.text && dismissedAnswer !== answer) setDismissedAnswer(answer);
  const trail = useMemo((): Trail | null => {
    if (stopped) return null;
    if (hint && !draft.text) return { path: hint.path, colour: hue(1), look: "numbered" };
    const path = answer === dismissedAnswer ? null : acceptedVerdict(answer)?.path;
    if (path) return { path, colour, look: "fading" };
    return { path: draft.path, colour: isRepeat ? "var(--repeat)" : undefined };
  }, [answer, dismissedAnswer, colour, stopped, draft.path, draft.text, hint, isRepeat]);

  const isStraight = settings.paths === "straight";
  const demo = useMemo(() => <GestureDemo isStraight={isStraight} />, [isStraight]);
  const buttons = useMemo(
    () => (
      <div className="row table-buttons">
        <Button onClick={() => setQuarterTurns((turns) => turns + 1)}>
          <Icon name="turn" />
          Turn
        </Button>
        {children}
      </div>
    ),
    [children],
  );

  return (
    <div className="table" data-stopped={stopped ? "" : undefined}>
      <Entry
        game={game}
        me={me}
        draft={fieldDraft}
        onEdit={onEdit}
        stopped={stopped}
        answer={answer}
        isRepeat={known.has(plainWord(fieldDraft.text))}
        advice={finds.length === 0 && demo}
      />
      <div className="table-board">
        <Board
          tiles={rules.tiles}
          trail={trail}
          notes={notes}
          quarterTurns={quarterTurns}
          onGesture={stopped ? undefined : onEdit}
        />
      </div>
      {legend}
      {buttons}
    </div>
  );
}
