import { expect, test } from "vitest";
import { aGame, aRow } from "../../api/examples";
import { outcome } from "./outcome";

test.each([
  [[], "Solo"],
  [[4], "Won"],
  [[5, 1], "Draw"],
  [[6], "Lost"],
  [[6, 6, 1], "3rd of 4"],
  [Array<number>(11).fill(9), "12th of 12"],
])("five points against %j is %s", (scores, expected) => {
  const players = [aRow("me", 5), ...scores.map((score, seat) => aRow(`rival ${seat}`, score))];
  const winner = expected === "Won" ? "me" : null;
  expect(outcome(aGame({ players, winner }), "me").text).toBe(expected);
});
