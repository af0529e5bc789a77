import { expect, test } from "vitest";
import { percentScale, ticksFor } from "./scale";

test.each([
  [
    [1500, 1605],
    [1500, 1550, 1600, 1650],
  ],
  [
    [0, 3],
    [0, 1, 2, 3],
  ],
  [
    [-7, 31],
    [-10, 0, 10, 20, 30, 40],
  ],
  [
    [1500, 1500],
    [1500, 1501],
  ],
])("round ticks enclose %j", (values, ticks) => {
  expect(ticksFor(values)).toEqual(ticks);
});

test("a lone value still has a place", () => {
  expect(percentScale([4])(4)).toBe(0);
});
