import { command } from "../../api/http";
import type { Schema } from "../../api/types";
import { savedStore } from "../../lib/store";

export type Rival = Schema<"Rival">;

/** A round whose result goes to a rival when it ends. */
type Reply = { gameId: string; to: string; name: string; sent: boolean };

const MOST_KEPT = 10;

export const replies = savedStore<Reply[]>("replies", [], "browser");

export function saveReply(reply: Reply) {
  const others = replies.get().filter(({ gameId }) => gameId !== reply.gameId);
  replies.set([reply, ...others].slice(0, MOST_KEPT));
}

export async function sendReply(reply: Reply) {
  await command("/games/{id}/challenge", { path: { id: reply.gameId }, body: { to: reply.to } });
  saveReply({ ...reply, sent: true });
}

/** For rounds whose results were never opened. One that is still going is refused, and waits. */
export function sendDueReplies() {
  for (const reply of replies.get()) if (!reply.sent) sendReply(reply).catch(() => {});
}
