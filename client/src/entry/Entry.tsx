import { memo, type ReactNode } from "react";
import type { Answer } from "../game/outbox";
import type { ScreenProps } from "../game/screenProps";
import { seatOf } from "../game/state";
import { JoinNextRound } from "../room/JoinNextRound";
import type { Draft, Edit } from "./draft";
import { FeedbackLine } from "./FeedbackLine";
import { WordEntry } from "./WordEntry";

type Props = ScreenProps & {
  draft: Draft;
  onEdit: (change: Edit) => void;
  answer: Answer | null;
  stopped: string | null;
  waiting?: boolean;
  /** The draft spells a word that has been found. */
  isRepeat?: boolean;
  /** Shown in place of the feedback until there is some. */
  advice?: ReactNode;
};

/** The word input and its feedback. A watcher gets a button to join in place of the input. */
export const Entry = memo(function Entry(props: Props) {
  const { game, me, draft, onEdit, answer, stopped, waiting, isRepeat, advice } = props;
  return (
    <>
      {seatOf(game, me) ? (
        <WordEntry
          draft={draft}
          onEdit={onEdit}
          disabled={!!stopped}
          waiting={waiting}
          isRepeat={isRepeat}
          alphabet={game.alphabet}
          language={game.settings.language}
          tracedOnly={game.settings.exact}
        />
      ) : (
        <div className="stack">
          <JoinNextRound game={game} me={me} />
        </div>
      )}
      <FeedbackLine
        game={game}
        me={me}
        draft={draft}
        answer={answer}
        stopped={stopped}
        advice={advice}
      />
    </>
  );
});
