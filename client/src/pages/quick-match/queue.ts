/** This page's ticket for a quick match. */

import { Refusal } from "../../api/errors";
import { request, withRetries } from "../../api/http";
import { listen } from "../../api/socket";
import type { ModeName, Notice, QueueView } from "../../api/types";
import { ensurePlayer } from "../../player/session";

const POLL_MS = 1000;

type Listeners = {
  onWaiting: (ticket: QueueView) => void;
  /** Also after the wait is stopped, if the player had just been seated. */
  onMatch: (gameId: string) => void;
  /** A refusal ends the wait. With no answer it goes on. */
  onFailure: (error: Error) => void;
};

/** Requests run one at a time, so that leaving the queue never overtakes joining it. */
let last: Promise<unknown> = Promise.resolve();

function runInOrder(task: () => Promise<void>) {
  last = last.then(task).catch(() => {});
}

function leaveQueue() {
  return withRetries(() => request("DELETE", "/queue"));
}

/** Waits until a match is found or `stop` is called. */
export function waitForMatch(
  mode: ModeName,
  language: string,
  { onWaiting, onMatch, onFailure }: Listeners,
) {
  let state: "new" | "waiting" | "seated" | "refused" = "new";
  let stopped = false;
  let wantsBot = false;
  let timer: number | undefined;

  function onTicket(ticket: QueueView) {
    state = ticket.waiting ? "waiting" : "new";
    if (ticket.waiting) onWaiting(ticket);
    if (ticket.game_id) {
      state = "seated";
      onMatch(ticket.game_id);
    }
  }

  async function poll() {
    clearTimeout(timer);
    if (stopped || state === "seated" || state === "refused") return;
    try {
      if (state === "new") await ensurePlayer();
      onTicket(
        await (state === "new" || wantsBot
          ? request("POST", "/queue", { body: { mode, language, bot: wantsBot } })
          : request("GET", "/queue")),
      );
    } catch (error) {
      if (error instanceof Refusal) state = "refused";
      onFailure(error as Error);
    }
    timer = setTimeout(() => runInOrder(poll), POLL_MS);
  }

  // The notice only speeds things up. Polling also works where sockets are blocked.
  const stopListening = listen<Notice>("/user/queue/notifications", ({ type }) => {
    if (type === "match_found") runInOrder(poll);
  });
  const onClose = () => void leaveQueue().catch(() => {});
  addEventListener("pagehide", onClose);
  runInOrder(poll);

  function playBot() {
    wantsBot = true;
    runInOrder(poll);
  }

  function stop() {
    stopped = true;
    stopListening();
    removeEventListener("pagehide", onClose);
    runInOrder(async () => {
      if (state !== "seated") onTicket(await leaveQueue());
    });
  }

  return { playBot, stop };
}
