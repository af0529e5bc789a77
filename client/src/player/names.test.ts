import { expect, test } from "vitest";
import { markedName } from "./names";

test("only namesakes get their numbers, whatever their letter case", () => {
  const people = ["Sam", "Ann", "SAM"].map((name, index) => ({
    name,
    number: index + 1,
    bot: false,
  }));
  expect(people.map((person) => markedName(person, people))).toEqual(["Sam #1", "Ann", "SAM #3"]);
});

test("a pupil is told apart from a host of the same name, who has no number", () => {
  const people = [1, null].map((number) => ({ name: "Sam", number, bot: false }));
  expect(people.map((person) => markedName(person, people))).toEqual(["Sam #1", "Sam"]);
});
