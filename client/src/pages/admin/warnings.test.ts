import { expect, test } from "vitest";
import { warningsOf } from "./warnings";
import { DAY } from "./wording";

const now = 10 * DAY;

function warnings(changes: Partial<Parameters<typeof warningsOf>[0]>, isReady = true) {
  const facts = { now, database: "sqlite", last_backup_at: now, faults: [], ...changes };
  return warningsOf(facts, isReady).map(({ what }) => what);
}

test("a backup is missed after two days, and only on SQLite", () => {
  expect(warnings({ last_backup_at: now - 2 * DAY })).toEqual([]);
  expect(warnings({ last_backup_at: now - 2 * DAY - 1 })).toEqual([
    "The last backup is over two days old.",
  ]);
  expect(warnings({ last_backup_at: null })).toEqual(["There is no backup."]);
  expect(warnings({ last_backup_at: null, database: "mysql" })).toEqual([]);
});

test("a fault is a warning for a day, and a server that cannot write comes before it", () => {
  const faults = [now - 1, now - DAY].map((at) => ({ at, message: "" }));
  expect(warnings({ faults }, false)).toEqual([
    "The server cannot save games.",
    "1 fault in the last 24 hours.",
  ]);
});
