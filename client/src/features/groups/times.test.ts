import { expect, test } from "vitest";
import { comingFriday, moment, toField, weekAfter } from "./times";

const at = (local: string) => new Date(local).getTime();

test.each([
  ["2027-01-04T10:00", "2027-01-08T09:00"],
  ["2027-01-06T23:59", "2027-01-08T09:00"],
  ["2027-01-07T08:00", "2027-01-15T09:00"],
  ["2027-01-08T08:00", "2027-01-15T09:00"],
  ["2027-01-09T08:00", "2027-01-15T09:00"],
])("work that is set at %s is due at %s", (now, due) => {
  expect(toField(comingFriday(9, at(now)))).toBe(due);
});

test("the next week keeps the hour, and skips the weeks that have passed", () => {
  const last = at("2027-03-05T18:00");
  expect(toField(weekAfter(last, at("2027-03-04T10:00")))).toBe("2027-03-12T18:00");
  expect(toField(weekAfter(last, at("2027-03-29T10:00")))).toBe("2027-04-02T18:00");
});

test("tomorrow is the next date, however few hours away", () => {
  expect(moment(at("2027-01-05T00:30"), at("2027-01-04T23:30"))).toMatch(/^tomorrow at /);
});
