import { expect, test } from "vitest";
import { aGame, aRow } from "../api/examples";
import { standings } from "./standings";

test("equal scores share a rank", () => {
  const game = aGame({ players: [aRow("a", 1), aRow("b", 4), aRow("c", 4)] });
  expect(standings(game).map(({ id, rank }) => `${rank}${id}`)).toEqual(["1b", "1c", "3a"]);
});

test("while a race runs, the first of two equals to finish is ahead", () => {
  const players = [aRow("a", 8), { ...aRow("b", 8), race_ms: 9 }, { ...aRow("c", 8), race_ms: 4 }];
  expect(standings(aGame({ players })).map(({ id, rank }) => rank + id)).toEqual([
    "1c",
    "2b",
    "3a",
  ]);
});
