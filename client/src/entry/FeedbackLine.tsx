import { plural } from "@lingui/core/macro";
import { type ReactNode, useSyncExternalStore } from "react";
import { type Answer, outbox, outboxStuck } from "../game/outbox";
import type { ScreenProps } from "../game/screenProps";
import { useStore } from "../lib/store";
import { useFocusFallback } from "../lib/useFocusFallback";
import { Icon, type IconName } from "../ui/Icon";
import type { Draft } from "./draft";
import { answerFeedback, draftFeedback, type Feedback } from "./feedback";

type Props = ScreenProps & {
  draft: Draft;
  answer: Answer | null;
  stopped: string | null;
  advice: ReactNode;
};

const ICONS: Record<Feedback["tone"], IconName> = { good: "tick", bad: "cross", note: "notice" };

export function FeedbackLine({ game, me, draft, answer, stopped, advice }: Props) {
  const stuck = useStore(outboxStuck);
  // Zero while words go through, so that sending one renders nothing.
  const unsent = useSyncExternalStore(outbox.subscribe, () => (stuck ? outbox.get().length : 0));
  const feedback: Feedback | null = stopped
    ? { tone: "note", text: stopped }
    : (draftFeedback(draft, { alphabet: game.alphabet, tracedOnly: game.settings.exact }) ??
      (stuck
        ? {
            tone: "note",
            text: plural(unsent, {
              one: "# word waiting to be sent",
              other: "# words waiting to be sent",
            }),
          }
        : null) ??
      (answer && answerFeedback(answer, game, me)));

  const focusFallback = useFocusFallback(!!stopped);

  return (
    <div className="feedback-place">
      <div className="feedback" role="status" {...focusFallback}>
        {feedback && (
          // The key makes a repeated verdict animate and be announced again.
          <p key={`${answer?.requestId} ${feedback.text}`} data-tone={feedback.tone}>
            <Icon name={ICONS[feedback.tone]} />
            {feedback.text}
          </p>
        )}
      </div>
      {!feedback && advice}
    </div>
  );
}
