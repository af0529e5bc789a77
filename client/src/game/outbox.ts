/** Words on their way to the server. Each is sent, in order, until it is answered. */

import { ask } from "../api/ask";
import { NoAnswer } from "../api/errors";
import { newRequestId, pauseBeforeRetry } from "../api/http";
import type { Verdict } from "../api/types";
import type { Path } from "../board/geometry";
import { createStore, savedStore } from "../lib/store";

type PendingWord = { gameId: string; word: string; path?: Path; requestId: string };
export type Answer = PendingWord & ({ verdict: Verdict } | { refusal: string });

const TIMEOUT_MS = 4000;

/** Saved, so that a reload in the middle of an outage loses no word. */
export const outbox = savedStore<PendingWord[]>("outbox", [], "tab");
export const outboxStuck = createStore(false);
export const lastAnswer = createStore<Answer | null>(null);

export function sendWord(gameId: string, word: string, path?: Path) {
  outbox.set([...outbox.get(), { gameId, word, path, requestId: newRequestId() }]);
  void flushOutbox();
}

let sending = false;

export async function flushOutbox() {
  if (sending) return;
  sending = true;
  for (let pending = outbox.get()[0]; pending; pending = outbox.get()[0]) {
    const answer = await deliver(pending);
    outboxStuck.set(answer === null);
    if (answer) {
      outbox.set(outbox.get().slice(1));
      lastAnswer.set(answer);
    } else {
      await pauseBeforeRetry();
    }
  }
  sending = false;
}

async function deliver(pending: PendingWord): Promise<Answer | null> {
  const path = { id: pending.gameId };
  const cells = pending.path?.map((cell) => [...cell]);
  const body = { word: pending.word, path: cells, request_id: pending.requestId };
  try {
    const verdict = await ask("/games/{id}/words", { path, body, timeoutMs: TIMEOUT_MS });
    return { ...pending, verdict };
  } catch (error) {
    return error instanceof NoAnswer ? null : { ...pending, refusal: (error as Error).message };
  }
}
