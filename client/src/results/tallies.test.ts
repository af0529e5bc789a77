import { expect, test } from "vitest";
import { aGame, aTally } from "../api/examples";
import type { GameView } from "../api/types";
import { percentFound, talliesShown, tallyText } from "./tallies";

const game = aGame({
  tallies: { me: aTally({ found: 1 }), rival: aTally({ found: 2 }) },
  tally: aTally({ found: 3 }),
});

test.each<[Partial<GameView>, string, string[]]>([
  [{}, "me", ["You 1"]],
  [{}, "watcher", ["Together 3"]],
  [{ mode: "search" }, "me", ["Together 1"]],
  [{ source: "challenge", tally: null }, "me", ["You 1", "rival 2"]],
  [{ source: "challenge", tally: null }, "sender", ["me 1", "rival 2"]],
])("a tally says whose it is (%#)", (changes, viewer, expected) => {
  const shown = talliesShown({ ...game, ...changes }, viewer);
  expect(shown.map(({ whose, tally }) => `${whose} ${tally.found}`)).toEqual(expected);
});

test("a tally says what it counts", () => {
  const tally = aTally({ found: 1, others: 1, min_length: 5 });
  expect(tallyText(tally)).toBe("1 of 3 common words found, and 1 rarer word");
  expect(tallyText(tally, true)).toContain("3 common words of 5 letters or more");
  expect(tallyText({ ...tally, counts: "planted" })).toContain("planted words found, and 1 other");
});

test.each([
  [0, 0, 0],
  [1, 300, 1],
  [1, 3, 33],
  [299, 300, 99],
  [3, 3, 100],
])("%i of %i is %i percent", (found, total, expected) => {
  expect(percentFound(aTally({ found, total }))).toBe(expected);
});
