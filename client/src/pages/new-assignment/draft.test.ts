import { expect, test } from "vitest";
import type { NewGame } from "../../api/types";
import type { Group } from "../../features/groups/queries";
import { withGridThatFits, withSearchDefaults } from "./draft";

const sizeFor = (game: Partial<NewGame>) =>
  withGridThatFits({ mode: "search", ...game } as NewGame).size;

test.each([
  [["cat", "dog"], 8],
  [["cat", "extraordinary"], 13],
  [Array(10).fill("friend"), 11],
  [Array(40).fill("beautiful"), 20],
])("list %# gets a grid that holds its longest word, and is half empty", (words, size) => {
  expect(sizeFor({ words })).toBe(size);
});

test("a chosen size stands, and a grid with no list is left to the server", () => {
  expect(sizeFor({ words: ["cat"], size: 12 })).toBe(12);
  expect(sizeFor({})).toBeUndefined();
});

test.each([
  [30, undefined, "easy"],
  [30, "all", "all"],
  [0, undefined, undefined],
])("with %i pupils and directions %s, a change to a search runs %s", (pupils, directions, runs) => {
  const group = { roster_count: pupils } as Group;
  const next = withSearchDefaults({ mode: "classic" }, { mode: "search", directions }, group);
  expect(next.directions).toBe(runs);
});
