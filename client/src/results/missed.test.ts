import { expect, test } from "vitest";
import { aFind, aGame, aRow, aTally } from "../api/examples";
import type { GameView, SolutionWord } from "../api/types";
import { missedWords } from "./missed";

function answer(word: string, grade: SolutionWord["grade"], points = 1): SolutionWord {
  return { word, grade, points, path: [], planted: false, rude: word === "darn" };
}

const game = aGame({
  words: [aFind("cat", "me"), aFind("tals", "me"), aFind("star", "rival"), aFind("darn", "rival")],
  solution: [
    answer("cat", "common"),
    answer("darn", "common"),
    answer("star", "common"),
    answer("salon", "common", 2),
    answer("tals", "obscure"),
    answer("lar", "obscure"),
  ],
  tallies: { me: aTally(), rival: aTally({ min_length: 4 }) },
  tally: aTally(),
});

const missed = (game: GameView, viewer?: string) =>
  missedWords(game, viewer).map(({ word }) => word);

test("missed words come best first, without a rude one that a rival found", () => {
  expect(missed(game, "me")).toEqual(["salon", "star", "lar"]);
});

test("a word that a player was not allowed is not missed", () => {
  expect(missed(game, "rival")).toEqual(["salon", "tals"]);
});

test("a spectator is shown what everybody missed", () => {
  expect(missed(game)).toEqual(["salon", "lar"]);
});

test("in co-op a teammate's word is not missed", () => {
  const coop = { ...game, settings: { ...game.settings, scoring: "coop" as const } };
  expect(missed(coop, "me")).toEqual(["salon", "lar"]);
});

test("a challenge's sender is shown what their friend missed", () => {
  const players = [{ ...aRow("rival"), ghost: true }, aRow("me")];
  expect(missed({ ...game, players, tally: null }, "sender")).toEqual(["salon", "star", "lar"]);
});
