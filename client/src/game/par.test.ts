import { expect, test } from "vitest";
import { parVerdict } from "./par";

test.each([
  [8, "1 point short of Sprout."],
  [9, "Level with Sprout."],
  [23, "Beat Sprout. Level with Scout."],
  [30, "Beat Sprout and Scout. 20 points short of Sage."],
  [51, "Beat Sprout, Scout and Sage!"],
])("a score of %i is put against par", (score, expected) => {
  expect(parVerdict([9, 23, 50], score)).toBe(expected);
});
