import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Board, type Trail } from "../board/Board";
import { type Answer, outbox, outboxStuck, sendWord } from "../game/outbox";
import type { Game } from "../game/state";
import { Icon, type IconName } from "../ui/Icon";
import { useStore } from "../ui/store";
import { count } from "../ui/wording";
import { answerFeedback, draftFeedback, type Feedback } from "./feedback";
import { acceptedIn } from "./useAnswers";
import { useDraft } from "./useDraft";
import { WordEntry } from "./WordEntry";

type Props = {
  game: Game;
  answer: Answer | null;
  /** The colour of the word that `answer` accepted. */
  colour: string;
  /** Why this viewer cannot play now, if they cannot. */
  stopped: string | null;
  /** Buttons to put beside Turn. */
  children: ReactNode;
};

const ICONS: Record<Feedback["tone"], IconName> = { good: "tick", bad: "cross", note: "notice" };

/** The board, and everything that a word is entered with. A keystroke redraws nothing else. */
export function Table({ game, answer, colour, stopped, children }: Props) {
  const { id, board, settings } = game;
  const field = useMemo(
    () => ({ tiles: board ?? [], paths: settings.paths }),
    [board, settings.paths],
  );
  const [quarterTurns, setQuarterTurns] = useState(0);
  const [draft, onEdit] = useDraft(
    field,
    useCallback((word) => sendWord(id, word), [id]),
  );

  // An accepted word is drawn until the next one is begun, and does not come back after it.
  const [drawnOver, setDrawnOver] = useState<Answer | null>(null);
  if (draft.text && drawnOver !== answer) setDrawnOver(answer);
  const trail = useMemo((): Trail | null => {
    const path = answer === drawnOver ? null : acceptedIn(answer)?.path;
    if (path) return { path, colour, look: "fading" };
    return stopped ? null : { path: draft.path };
  }, [answer, drawnOver, colour, stopped, draft.path]);

  const unsent = useStore(outbox).length;
  const stuck = useStore(outboxStuck);
  const feedback: Feedback | null = stopped
    ? { tone: "note", text: stopped }
    : (draftFeedback(draft) ??
      (stuck ? { tone: "note", text: `${count(unsent, "word")} waiting to be sent` } : null) ??
      (answer && answerFeedback(answer, settings)));

  return (
    <div className="table" data-stopped={stopped ? "" : undefined}>
      <WordEntry draft={draft} onEdit={onEdit} disabled={!!stopped} />
      <div className="feedback" role="status">
        {feedback && (
          // The key makes the same verdict, given twice, move and be spoken twice.
          <p key={`${answer?.requestId} ${feedback.text}`} data-tone={feedback.tone}>
            <Icon name={ICONS[feedback.tone]} />
            {feedback.text}
          </p>
        )}
      </div>
      <div className="table-board">
        <Board
          tiles={field.tiles}
          trail={trail}
          quarterTurns={quarterTurns}
          onGesture={stopped ? undefined : onEdit}
        />
      </div>
      <div className="row spread table-buttons">
        <button type="button" className="button" onClick={() => setQuarterTurns(quarterTurns + 1)}>
          <Icon name="turn" />
          Turn
        </button>
        {children}
      </div>
    </div>
  );
}
