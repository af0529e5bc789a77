import { expect, test } from "vitest";
import { aFind, aGame, aRow } from "../api/examples";
import type { GameMessage } from "../api/types";
import { withMessage, withView } from "./updates";

const known = withView(undefined, aGame(), 1000);

test("the deadline counts from when the game arrived, and scores do not move it", () => {
  expect(known.deadline).toBe(61_000);
  expect(withMessage(known, { type: "scores", seq: 6 }, 9000)?.deadline).toBe(61_000);
});

test("an answer that was overtaken by news changes nothing", () => {
  expect(withView(known, aGame({ seq: 4, status: "open" }), 2000)).toBe(known);
});

test("a snapshot with no new events still resets the clock", () => {
  const snapshot: GameMessage = { type: "snapshot", seq: 5, game: aGame({ ms_left: 10_000 }) };
  expect(withMessage(known, snapshot, 2000)?.deadline).toBe(12_000);
});

test("rows keep their seats, and a newcomer takes the next", () => {
  const news: GameMessage = { type: "scores", seq: 9, players: [aRow("late"), aRow("me", 3)] };
  expect(withMessage(known, news, 0)?.players).toEqual([
    aRow("me", 3),
    aRow("rival"),
    aRow("late"),
  ]);
});

test("news that is heard twice counts once", () => {
  const news: GameMessage = { type: "scores", seq: 6, words: [aFind("cat", "me")] };
  expect(withMessage(withMessage(known, news, 0), news, 0)?.words).toHaveLength(1);
});

test("merged news does not repeat a word that an answer already brought", () => {
  const answered = withView(known, aGame({ seq: 6, words: [aFind("cat", "me")] }), 0);
  const news: GameMessage = {
    type: "scores",
    seq: 7,
    words: [aFind("cat", "me"), aFind("star", "me")],
  };
  expect(withMessage(answered, news, 0)?.words).toEqual(news.words);
});

test("what is left to clear comes with the scores, and stays when they do not mention it", () => {
  const clear = { left: 1, total: 2, bonus: 0, by_length: { 3: 1 }, tiles: [] };
  const told = withMessage(known, { type: "scores", seq: 6, clear }, 0);
  expect(withMessage(told, { type: "scores", seq: 7 }, 0)?.clear).toEqual(clear);
});
