import { expect, test } from "vitest";
import { belowTop, placeAmong } from "./ranking";

test("a rank in a crowd is written with commas", () => {
  expect(placeAmong(1202, 2000)).toBe("1,202nd of 2,000");
});

test.each([
  [0, []],
  [7, []],
  [9, [10, 11]],
  [10, [10, 11, 12]],
  [11, [10, 11, 12, 13]],
  [15, [13, 14, 15, 16, 17]],
])("nobody is listed twice when all tie and the viewer is at index %i", (own, expected) => {
  const rows = Array.from({ length: 20 }, (_, at) => {
    return { rank: 1, player: `${at}`, name: "Sam", score: 0, bot: false, me: at === own };
  });
  const below = belowTop(rows.slice(0, 10), rows.slice(Math.max(0, own - 2), own + 3));
  expect(below.map(({ player }) => Number(player))).toEqual(expected);
});
