import { useEffect, useState } from "react";
import { type Answer, lastAnswer } from "../game/outbox";
import { pace } from "../lib/pacing";
import { sounds } from "../lib/sound";
import { celebrate } from "./celebrate";

export type Find = { word: string; points: number };

/**
 * The latest answer to a word of this game, and the words accepted so far. Answers arrive sooner
 * than the game's messages, which the server sends in batches.
 */
export function useAnswers(gameId: string) {
  const [answers, setAnswers] = useState<{ latest: Answer | null; accepted: Find[] }>({
    latest: null,
    accepted: [],
  });

  useEffect(
    () =>
      lastAnswer.subscribe(() => {
        const latest = lastAnswer.get();
        if (latest?.gameId !== gameId) return;
        const find = acceptedVerdict(latest);
        if (find) pace(() => celebrate(find));
        else sounds.refused();
        pace(() =>
          setAnswers(({ accepted }) => ({
            latest,
            accepted: find ? [...accepted, find] : accepted,
          })),
        );
      }),
    [gameId],
  );

  return answers;
}

export function acceptedVerdict(answer: Answer | null) {
  return answer && "verdict" in answer && answer.verdict.verdict === "accepted"
    ? answer.verdict
    : null;
}
