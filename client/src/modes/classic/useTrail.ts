import { useLayoutEffect, useRef, useState } from "react";
import type { Trail } from "../../board/Board";
import type { Path } from "../../board/geometry";
import type { Draft } from "../../entry/draft";
import { acceptedVerdict } from "../../entry/useAnswers";
import { followDraft } from "../../entry/useDraft";
import { plainWord } from "../../game/letters";
import type { Answer } from "../../game/outbox";
import { hue } from "../../lib/hues";
import { createStore, type Store } from "../../lib/store";

type Inputs = {
  gameId: string;
  alphabet: string;
  /** The words that have been found. */
  known: Set<string>;
  answer: Answer | null;
  /** The colour of the word that `answer` accepted. */
  colour: string;
  hint: Path | undefined;
  isStopped: boolean;
};

/** What the board shows: the word being made, a hint or the last find. A drag renders nothing. */
export function useTrail(inputs: Inputs): Store<Trail | null> {
  const { gameId, alphabet, known, answer, colour, hint, isStopped } = inputs;
  const [trail] = useState(() => createStore<Trail | null>(null));
  // An accepted word's trail shows until the next word is begun, and must not reappear.
  const dismissed = useRef<Answer | null>(null);

  useLayoutEffect(() => {
    function trailOf({ text, path }: Draft): Trail | null {
      if (isStopped) return null;
      if (hint && !text) return { path: hint, colour: hue(1), look: "numbered" };
      const found = answer === dismissed.current ? null : acceptedVerdict(answer)?.path;
      if (found) return { path: found, colour, look: "fading" };
      return { path, colour: known.has(plainWord(text, alphabet)) ? "var(--repeat)" : undefined };
    }
    return followDraft(gameId, (draft) => {
      if (draft.text) dismissed.current = answer;
      trail.set(trailOf(draft));
    });
  }, [gameId, alphabet, known, answer, colour, hint, isStopped, trail]);

  return trail;
}
