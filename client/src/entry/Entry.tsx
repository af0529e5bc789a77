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
};

/** The word input and its feedback. A watcher gets a button to join in place of the input. */
export function Entry({ game, me, draft, onEdit, answer, stopped, waiting }: Props) {
  return (
    <>
      {seatOf(game, me) ? (
        <WordEntry draft={draft} onEdit={onEdit} disabled={!!stopped} waiting={waiting} />
      ) : (
        <div className="stack">
          <JoinNextRound game={game} me={me} />
        </div>
      )}
      <FeedbackLine game={game} me={me} draft={draft} answer={answer} stopped={stopped} />
    </>
  );
}
