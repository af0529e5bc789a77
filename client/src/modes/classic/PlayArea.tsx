import { type ReactNode, useMemo, useState } from "react";
import { Board, type Trail } from "../../board/Board";
import { Entry } from "../../entry/Entry";
import { acceptedVerdict } from "../../entry/useAnswers";
import { useDraft } from "../../entry/useDraft";
import type { Answer } from "../../game/outbox";
import type { ScreenProps } from "../../game/screenProps";
import { hue } from "../../lib/hues";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { trailTracer } from "./tracer";

type Props = ScreenProps & {
  answer: Answer | null;
  /** The colour of the word that `answer` accepted. */
  colour: string;
  /** Why this viewer cannot play now, if they cannot. */
  stopped: string | null;
  /** Buttons to put beside Turn. */
  children: ReactNode;
};

/** The board, and everything that a word is entered with. A keystroke redraws nothing else. */
export function PlayArea({ game, me, answer, colour, stopped, children }: Props) {
  const { id, board, settings, hint } = game;
  const rules = useMemo(
    () => ({ tiles: board ?? [], paths: settings.paths }),
    [board, settings.paths],
  );
  const [quarterTurns, setQuarterTurns] = useState(0);
  const tracer = useMemo(() => trailTracer(rules), [rules]);
  const [draft, onEdit] = useDraft(id, tracer);

  // An accepted word's trail shows until the next word is begun, and must not reappear.
  const [dismissedAnswer, setDismissedAnswer] = useState<Answer | null>(null);
  if (draft.text && dismissedAnswer !== answer) setDismissedAnswer(answer);
  const trail = useMemo((): Trail | null => {
    if (stopped) return null;
    if (hint && !draft.text) return { path: hint.path, colour: hue(1), look: "numbered" };
    const path = answer === dismissedAnswer ? null : acceptedVerdict(answer)?.path;
    if (path) return { path, colour, look: "fading" };
    return { path: draft.path };
  }, [answer, dismissedAnswer, colour, stopped, draft.path, draft.text, hint]);

  return (
    <div className="table" data-stopped={stopped ? "" : undefined}>
      <Entry game={game} me={me} draft={draft} onEdit={onEdit} stopped={stopped} answer={answer} />
      <div className="table-board">
        <Board
          tiles={rules.tiles}
          trail={trail}
          quarterTurns={quarterTurns}
          onGesture={stopped ? undefined : onEdit}
        />
      </div>
      <div className="row spread table-buttons">
        <Button onClick={() => setQuarterTurns(quarterTurns + 1)}>
          <Icon name="turn" />
          Turn
        </Button>
        {children}
      </div>
    </div>
  );
}
