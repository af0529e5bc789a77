import { expect, test } from "vitest";
import { aGame, aRow } from "../api/examples";
import { standings } from "./standings";

test("equal scores share a rank", () => {
  const game = aGame({ players: [aRow("a", 1), aRow("b", 4), aRow("c", 4)] });
  expect(standings(game).map(({ id, rank }) => `${rank}${id}`)).toEqual(["1b", "1c", "3a"]);
});
