/** Requests to the REST API. A wrong path, parameter or body does not compile. */
import createClient from "openapi-fetch";
import { timeoutSignal } from "../lib/timeoutSignal";
import { NoAnswer } from "./errors";
import {
  type CommandPath,
  type Input,
  type Method,
  type OptionalIfEmpty,
  type Output,
  type PathFor,
  PREFIX,
} from "./routes";
import { loadMessages, type Problem, refusalOf, translated } from "./translation";

const TIMEOUT_MS = 10_000;
const PAUSE_MS = 700;
const TRIES = 3;

type AnyInput = { path?: object; query?: object; body?: object | null; timeoutMs?: number };
/** `request` and `command` check the types, so the underlying client accepts any route. */
type AnyOperation = {
  parameters: { path?: object; query?: object };
  requestBody?: { content: { "application/json": unknown } };
};

const client = createClient<Record<string, Record<Lowercase<Method>, AnyOperation>>>({
  baseUrl: PREFIX,
});

/** Sends one request and returns its answer, or throws `Refusal` or `NoAnswer`. */
export function request<M extends Method, Path extends PathFor<M>>(
  method: M,
  path: Path,
  ...[input]: OptionalIfEmpty<Input<M, Path>>
) {
  return send(method, path, input as AnyInput) as Promise<Output<M, Path>>;
}

/** A POST that is retried. Every try has the same `request_id`, so the server acts on it once. */
export function command<Path extends CommandPath>(
  path: Path,
  ...[input]: OptionalIfEmpty<Input<"POST", Path>>
) {
  const { body, ...rest } = (input ?? {}) as AnyInput;
  const withId = { ...rest, body: { ...body, request_id: newRequestId() } };
  return withRetries(() => send("POST", path, withId) as Promise<Output<"POST", Path>>);
}

async function send(method: Method, path: string, input: AnyInput = {}): Promise<unknown> {
  const { body, timeoutMs = TIMEOUT_MS, ...params } = input;
  const loading = loadMessages();
  const { data, error, response } = await client
    .request(method.toLowerCase() as Lowercase<Method>, path, {
      params,
      body,
      // Lets a page that is closing still leave the quick match queue.
      keepalive: method === "DELETE",
      signal: timeoutSignal(timeoutMs),
    })
    .catch(() => {
      throw new NoAnswer();
    });
  if (response.status === 204) return undefined;
  const answer: unknown = data ?? error;
  // These come from a proxy, or from a server that is starting or stopping.
  if (typeof answer !== "object" || response.status >= 502) throw new NoAnswer();
  await loading;
  if (response.ok) return translated(answer);
  throw await refusalOf(answer as Problem);
}

/** Retries a few times while the server does not answer. A refusal is not retried. */
export async function withRetries<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof NoAnswer) || tries === TRIES) throw error;
      await pauseBeforeRetry();
    }
  }
}

export function pauseBeforeRetry(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/** `crypto.randomUUID` is not available over plain http. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}
