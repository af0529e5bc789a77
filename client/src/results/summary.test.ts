import { expect, test } from "vitest";
import { aFind, aGame, aRow } from "../api/examples";
import type { SolutionWord } from "../api/types";
import { headline, tallyWords } from "./summary";

function answer(word: string, grade: SolutionWord["grade"], points = 1): SolutionWord {
  return { word, grade, points, path: [], planted: false, rude: false };
}

const game = aGame({
  words: [aFind("cat", "me"), aFind("tals", "me"), aFind("star", "rival")],
  solution: [
    answer("cat", "common"),
    answer("star", "common"),
    answer("salon", "common", 2),
    answer("tals", "obscure"),
    answer("lar", "obscure"),
  ],
});

test("missed words come best first, and only common ones count towards progress", () => {
  const { missed, commonFound, commonTotal, rarerFound } = tallyWords(game, "me");
  expect(missed.common.map(({ word }) => word)).toEqual(["salon", "star"]);
  expect([commonFound, commonTotal, rarerFound]).toEqual([1, 3, 1]);
});

test("a spectator is shown what everybody missed", () => {
  expect(tallyWords(game, undefined).missed.common.map(({ word }) => word)).toEqual(["salon"]);
});

test.each([
  [[aRow("me", 1)], "You scored 1 point"],
  [[aRow("rival", 2)], "rival scored 2 points"],
  [[aRow("me", 3), aRow("rival", 2)], "You win!"],
  [[aRow("me", 3), { ...aRow("rival"), absent: true }], "You scored 3 points"],
  [[aRow("me", 1), aRow("rival", 2)], "rival wins"],
  [[aRow("me", 2), aRow("rival", 2)], "It’s a draw"],
  [[aRow("rival", 2), aRow("me", 2), aRow("third", 1)], "You and rival share the win"],
  [[...[..."abcd"].map((id) => aRow(id, 2)), aRow("me", 1)], "4 players share the win"],
])("the headline tells the outcome (%#)", (players, expected) => {
  expect(headline(aGame({ players }), "me")).toBe(expected);
});

test.each([
  [{ me: 9000, rival: 4000 }, 8, "rival found them all first"],
  [{ me: 4000, rival: 9000 }, 8, "You found them all first"],
  [{ me: 4000, rival: 4000 }, 8, "It’s a draw"],
  [{ me: 9000, rival: 4000 }, 10, "You win!"],
])("of a race's equal leaders, the headline names the fastest (%#)", (times, mine, expected) => {
  const race = aGame({
    settings: { ...game.settings, race: true },
    players: [aRow("me", mine), aRow("rival", 8)],
    solution: [{ ...answer("neon", "common"), planted: true }],
    words: Object.entries(times).map(([player, elapsed_ms]) => ({
      ...aFind("neon", player),
      planted: true,
      elapsed_ms,
    })),
  });
  expect(headline(race, "me")).toBe(expected);
});

test.each([
  [7, "The team was 1 word short"],
  [8, "The team reached its goal!"],
])("in co-op the headline is the team's (%i of 8)", (found, expected) => {
  expect(headline(aGame({ goal: { found, target: 8, total: 20 } }), "me")).toBe(expected);
});

test("in co-op a teammate's word is not missed", () => {
  const coop = { ...game, goal: { found: 2, target: 2, total: 3 } };
  expect(tallyWords(coop, "me").missed.common.map(({ word }) => word)).toEqual(["salon"]);
});
