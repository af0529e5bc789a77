/** Words on their way to the server. Each is sent, in order, until it is answered. */

import { NoAnswer } from "../api/errors";
import { newRequestId, pauseBeforeRetry, request } from "../api/http";
import type { Verdict } from "../api/types";
import { createStore, savedStore } from "../lib/store";

type Letter = { gameId: string; word: string; requestId: string };
export type Answer = Letter & ({ verdict: Verdict } | { refusal: string });

const TIMEOUT_MS = 4000;

/** Saved, so that a reload in the middle of an outage loses no word. */
export const outbox = savedStore<Letter[]>("outbox", [], "tab");
export const outboxStuck = createStore(false);
export const lastAnswer = createStore<Answer | null>(null);

export function sendWord(gameId: string, word: string) {
  outbox.set([...outbox.get(), { gameId, word, requestId: newRequestId() }]);
  void emptyOutbox();
}

let sending = false;

export async function emptyOutbox() {
  if (sending) return;
  sending = true;
  for (let letter = outbox.get()[0]; letter; letter = outbox.get()[0]) {
    const answer = await deliver(letter);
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

async function deliver(letter: Letter): Promise<Answer | null> {
  const path = { id: letter.gameId };
  const body = { word: letter.word, request_id: letter.requestId };
  try {
    const verdict = await request("POST", "/games/{id}/words", {
      path,
      body,
      timeoutMs: TIMEOUT_MS,
    });
    return { ...letter, verdict };
  } catch (error) {
    return error instanceof NoAnswer ? null : { ...letter, refusal: (error as Error).message };
  }
}
