import { afterEach, beforeEach, expect, test, vi } from "vitest";

let pacing: typeof import("./pacing");
let done: string[];
const task = (name: string) => () => done.push(name);

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  pacing = await import("./pacing");
  done = [];
});
afterEach(() => vi.useRealTimers());

test("with no finger on the board, every task runs at once", () => {
  pacing.pace(task("verdict"));
  pacing.pace(task("score"));
  expect(done).toEqual(["verdict", "score"]);
});

test("under a finger, tasks take a turn each, in order, and a repeated one runs once", () => {
  const field = task("field");
  pacing.reserveFrame();
  for (const next of [field, task("verdict"), field]) pacing.pace(next);
  expect(done).toEqual([]);
  vi.advanceTimersToNextTimer();
  expect(done).toEqual(["field"]);
  vi.runAllTimers();
  expect(done).toEqual(["field", "verdict"]);
});

test("a long queue is emptied once the finger has rested", () => {
  pacing.reserveFrame();
  for (let count = 0; count < 100; count++) pacing.pace(task("score"));
  vi.advanceTimersByTime(600);
  expect(done).toHaveLength(100);
});
