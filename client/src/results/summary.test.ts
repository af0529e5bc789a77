import { expect, test } from "vitest";
import { aGame, aRow } from "../api/examples";
import { headline } from "./summary";

test.each([
  [[aRow("me", 1)], null, "You scored 1 point"],
  [[aRow("rival", 2)], null, "rival scored 2 points"],
  [[aRow("me", 3), aRow("rival", 2)], "me", "You win!"],
  [[aRow("me", 3), { ...aRow("rival"), absent: true }], "me", "You scored 3 points"],
  [[aRow("me", 1), aRow("rival", 2)], "rival", "rival wins"],
  [[aRow("me", 2), aRow("rival", 2)], null, "It’s a draw"],
  [[aRow("rival", 2), aRow("me", 2), aRow("third", 1)], null, "You and rival share the win"],
  [[...[..."abcd"].map((id) => aRow(id, 2)), aRow("me", 1)], null, "4 players share the win"],
])("the headline tells the outcome (%#)", (players, winner, expected) => {
  expect(headline(aGame({ players, winner }), "me")).toBe(expected);
});

test.each([
  [9000, 4000, 8, "rival", "rival found them all first"],
  [4000, 9000, 8, "me", "You found them all first"],
  [4000, 4000, 8, null, "It’s a draw"],
  [9000, 4000, 10, "me", "You win!"],
  // A race that was settled before time broke ties is a draw in the records.
  [9000, 4000, 8, null, "It’s a draw"],
])("a race's headline names the server's winner (%#)", (mine, theirs, score, winner, expected) => {
  const players = [
    { ...aRow("me", score), race_ms: mine },
    { ...aRow("rival", 8), race_ms: theirs },
  ];
  const results = players.map(({ id, score }) => ({
    player: id,
    score,
    rank: winner && winner !== id ? 2 : 1,
  }));
  expect(headline(aGame({ players, results, winner }), "me")).toBe(expected);
});

test.each([
  [7, "The team was 1 word short"],
  [8, "The team reached its goal!"],
])("in co-op the headline is the team's (%i of 8)", (found, expected) => {
  expect(headline(aGame({ goal: { found, target: 8, total: 20 } }), "me")).toBe(expected);
});
