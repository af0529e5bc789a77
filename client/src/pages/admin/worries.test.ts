import { expect, test } from "vitest";
import { DAY } from "./wording";
import { worriesOf } from "./worries";

const now = 10 * DAY;

function worries(changes: Partial<Parameters<typeof worriesOf>[0]>, isReady = true) {
  const facts = { now, database: "sqlite", last_backup_at: now, faults: [], ...changes };
  return worriesOf(facts, isReady).map(({ what }) => what);
}

test("a backup is missed after two days, and only on SQLite", () => {
  expect(worries({ last_backup_at: now - 2 * DAY })).toEqual([]);
  expect(worries({ last_backup_at: now - 2 * DAY - 1 })).toEqual([
    "The last backup is over two days old.",
  ]);
  expect(worries({ last_backup_at: null })).toEqual(["There is no backup."]);
  expect(worries({ last_backup_at: null, database: "mysql" })).toEqual([]);
});

test("a fault is a worry for a day, and a server that cannot write comes before it", () => {
  const faults = [now - 1, now - DAY].map((at) => ({ at, message: "" }));
  expect(worries({ faults }, false)).toEqual([
    "The server cannot save games.",
    "1 fault in the last 24 hours.",
  ]);
});
