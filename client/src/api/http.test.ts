import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NoAnswer } from "./errors";
import { command, request } from "./http";

// Hoisted above the imports, since the client takes both globals as it loads.
const fetch = vi.hoisted(() => {
  /** Node has no page address to resolve a path against. */
  class PageRequest extends Request {
    constructor(path: string, init: RequestInit) {
      super(new URL(path, "http://localhost"), init);
    }
  }
  const fetch = vi.fn<(sent: Request) => Promise<Response>>();
  vi.stubGlobal("Request", PageRequest).stubGlobal("fetch", fetch);
  return fetch;
});

const PROBLEM = { code: "invalid_request", detail: "size: too big", field: "size" };
const sent = () => fetch.mock.calls.map(([request]) => request);

beforeEach(() => void fetch.mockReset());
afterEach(() => void vi.useRealTimers());

test("the path and the query are escaped", async () => {
  fetch.mockResolvedValue(Response.json({ items: [] }));
  await request("GET", "/players/{id}/games", { path: { id: "a/b?" }, query: { cursor: "x&y" } });
  expect(sent()[0]?.url).toBe("http://localhost/api/v1/players/a%2Fb%3F/games?cursor=x%26y");
});

test("a DELETE outlives its page, and may be answered with no content", async () => {
  fetch.mockResolvedValue(new Response(null, { status: 204 }));
  expect(await request("DELETE", "/tokens/current")).toBeUndefined();
  expect(sent()[0]?.keepalive).toBe(true);
});

test("a refusal carries the server's reason, and is not retried", async () => {
  fetch.mockResolvedValue(Response.json(PROBLEM, { status: 422 }));
  const refusal = { code: "invalid_request", message: "Too big", reason: "too big", field: "size" };
  await expect(command("/practice")).rejects.toMatchObject(refusal);
  expect(fetch).toHaveBeenCalledOnce();
});

test.each([
  ["a server that is stopping", Response.json(PROBLEM, { status: 503 })],
  ["a proxy's error page", new Response("<h1>Forbidden</h1>", { status: 403 })],
  ["a network's sign-in page", new Response("<h1>Welcome</h1>")],
  ["an empty body", new Response("")],
])("%s counts as no answer", async (_, response) => {
  fetch.mockResolvedValue(response);
  await expect(request("GET", "/site")).rejects.toThrow(NoAnswer);
});

test("an unanswered command is sent three times, with one request_id", async () => {
  vi.useFakeTimers();
  fetch.mockRejectedValue(new TypeError("Failed to fetch"));
  const sending = command("/games/{id}/bots", { path: { id: "game" }, body: { level: "hard" } });
  await Promise.all([expect(sending).rejects.toThrow(NoAnswer), vi.runAllTimersAsync()]);
  const [first, ...retries] = await Promise.all(sent().map((request) => request.json()));
  expect(first).toEqual({ level: "hard", request_id: expect.any(String) });
  expect(retries).toEqual([first, first]);
});
