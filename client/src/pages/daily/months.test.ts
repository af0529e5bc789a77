import { expect, test } from "vitest";
import { datesOf, monthAfter, weekdayOf } from "./months";

test("months follow each other across a year's end", () => {
  expect(monthAfter("2026-12", 1)).toBe("2027-01");
  expect(monthAfter("2027-01", -1)).toBe("2026-12");
});

test("a leap year's February has its last day", () => {
  expect(datesOf("2028-02").at(-1)).toBe("2028-02-29");
  expect(datesOf("2027-02")).toHaveLength(28);
});

test("a week ends on Sunday", () => {
  expect(["2026-12-27", "2026-12-28"].map(weekdayOf)).toEqual([7, 1]);
});
