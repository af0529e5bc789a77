/** Commands over the socket, which cost the server far less than the same ones by REST. */
import { isRefusal, NoAnswer } from "./errors";
import { newRequestId, request } from "./http";
import type { Input, Output } from "./routes";
import { connection, listen, publish } from "./socket";
import { type Problem, refusalOf } from "./translation";

/** The POST routes that have a twin under `/app`, with the same body and answer. */
type TwinPath = "/games/{id}/words" | "/live";
type AnyInput = { path?: { id: string }; body?: { request_id?: string | null }; timeoutMs: number };
type Reply = { request_id: string } & ({ ok: true; data: unknown } | { ok: false; error: Problem });

/** Long enough for the heart-beats to expose a socket that has died silently. */
const DOUBT_MS = 20_000;

/** By `request_id`. Each is called with its reply, or with null if none will come. */
const waiting = new Map<string, (reply: Reply | null) => void>();
let hearsReplies = false;
let doubtedUntil = 0;

connection.subscribe(() => {
  for (const settle of waiting.values()) settle(null);
  doubtedUntil = 0;
});

/**
 * One try at a POST: over the socket if it is sound, and else by REST. After a failure over the
 * socket the next tries go by REST. Throws `Refusal` or `NoAnswer`.
 */
export async function ask<Path extends TwinPath>(
  path: Path,
  input: Input<"POST", Path> & { timeoutMs: number },
): Promise<Output<"POST", Path>> {
  if (isSocketSound()) {
    try {
      return (await overSocket(path, input as AnyInput)) as Output<"POST", Path>;
    } catch (error) {
      // A socket knows only the cookie that it was opened with, so REST may yet be accepted.
      const hasOldCookie = isRefusal(error, "unauthenticated");
      if (hasOldCookie || error instanceof NoAnswer) doubtedUntil = performance.now() + DOUBT_MS;
      if (!hasOldCookie) throw error;
    }
  }
  return request("POST", path, ...([input] as never));
}

function isSocketSound(): boolean {
  // Offline, a socket stays open for a while, whereas REST fails at once or finds a local server.
  return connection.get() === "connected" && navigator.onLine && performance.now() >= doubtedUntil;
}

async function overSocket(route: string, { path, body, timeoutMs }: AnyInput): Promise<unknown> {
  const id = body?.request_id ?? newRequestId();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reply = await new Promise<Reply | null>((settle) => {
    waiting.set(id, settle);
    timer = setTimeout(settle, timeoutMs, null);
    listenForReplies();
    publish(`/app${route.replace("{id}", path?.id ?? "")}`, { ...body, request_id: id });
  }).catch(() => null);
  clearTimeout(timer);
  waiting.delete(id);
  if (reply?.ok) return reply.data;
  if (!reply || reply.error.code === "unavailable") throw new NoAnswer();
  throw await refusalOf(reply.error);
}

function listenForReplies() {
  if (hearsReplies) return;
  hearsReplies = true;
  listen<Reply>("/user/queue/replies", (reply) => waiting.get(reply.request_id)?.(reply));
}
