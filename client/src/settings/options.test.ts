import { expect, test } from "vitest";
import { aGame } from "../api/examples";
import { linkTo, optionsFromLink, optionsToReplay } from "./links";
import { newGame } from "./newGame";
import { withMode } from "./options";

const viaLink = (game: ReturnType<typeof aGame>) =>
  newGame(optionsFromLink(linkTo(optionsToReplay(game)).replace("/play", "")), "solo");

test("options left empty are left to the server", () => {
  expect(newGame({ seed: " ", seconds: "" }, "solo")).toEqual({
    mode: "classic",
    listed: false,
    max_players: 1,
  });
});

test("no clock is a choice, not an empty option", () => {
  expect(newGame({ seconds: "0" }, "solo").seconds).toBe(0);
});

test("seats and hosting apply only with friends", () => {
  const options = { max_players: "6", plays: "no" };
  expect(newGame(options, "friends")).toMatchObject({ max_players: 6, plays: false });
  expect(newGame(options, "solo")).toEqual(newGame({}, "solo"));
});

test("a room has several seats unless told otherwise", () => {
  expect(newGame({}, "friends").max_players).toBe(40);
});

test("a classic room whose host chose no scoring leaves it to the head count", () => {
  expect(newGame({}, "friends")).toMatchObject({ auto_scoring: true });
  expect(newGame({ scoring: "unique" }, "friends")).not.toHaveProperty("auto_scoring");
  expect(newGame({ mode: "search" }, "friends")).not.toHaveProperty("auto_scoring");
});

test("a link carries any seed, and all that shapes its board", () => {
  const settings = {
    ...aGame().settings,
    size: 5,
    min_length: 6,
    min_words: 70,
    paths: "straight" as const,
  };
  const seed = "fish & chips? #1 é";
  expect(viaLink(aGame({ seed, settings }))).toMatchObject({
    seed,
    size: 5,
    min_length: 6,
    min_words: 70,
    paths: "straight",
  });
});

test("a typed-in board is replayed tile for tile, with no seed", () => {
  const settings = { ...aGame().settings, custom_board: true };
  const gameRequest = viaLink(
    aGame({
      settings,
      seed: "unused",
      board: [
        ["qu", "#"],
        ["th", "e"],
      ],
    }),
  );
  expect([gameRequest.board, gameRequest.seed]).toEqual(["qu # / th e", undefined]);
});

test("a number of words outlasts a change of game", () => {
  const back = withMode(withMode({ min_words: "70" }, "search"), "classic");
  expect(newGame(back, "solo").min_words).toBe(70);
  expect(newGame(withMode({}, "classic"), "solo").min_words).toBeUndefined();
});

test("a link's unknown parameters are dropped", () => {
  expect(optionsFromLink("?seed=oak&listed=true&utm_source=chat")).toEqual({ seed: "oak" });
});

test("one game's options never reach the other, and come back with it", () => {
  const classic = { board: "abc/def/ghi", paths: "bent", size: "5", seed: "oak" };
  const search = { ...withMode(classic, "search"), words: "neon\r\n ice cream ,, tin" };
  expect(newGame(search, "solo")).toEqual({
    mode: "search",
    listed: false,
    max_players: 1,
    seed: "oak",
    words: "neon\r\n ice cream ,, tin",
  });
  const back = newGame(withMode(search, "classic"), "solo");
  expect([back.board, back.words]).toEqual(["abc/def/ghi", undefined]);
});
