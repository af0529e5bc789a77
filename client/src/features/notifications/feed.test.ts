import { expect, test } from "vitest";
import type { Notice } from "../../api/types";
import { type FeedItem, sentence, withNotice } from "./feed";

function feedOf(...notices: Partial<Notice>[]) {
  const usual = {
    type: "joined",
    game_id: "one",
    mode: "search",
    values: "classic",
    player: "a",
    name: "A",
    bot: false,
  } as const;
  return notices
    .reduce((feed: FeedItem[], notice) => withNotice(feed, { ...usual, ...notice }, 0), [])
    .map((notice) => sentence(notice, "me"));
}

test("a notice that comes by both the lobby and the player's queue shows once", () => {
  const created = { type: "created" } as const;
  expect(feedOf(created, created, {}, {}, { player: "me" }, { player: "me" })).toEqual([
    "You joined a word search game",
    "A created a word search game",
  ]);
});

test("only a game's latest call to play is kept", () => {
  const call = { type: "your_turn", player: "me" } as const;
  expect(feedOf(call, { type: "passed" }, call)).toEqual([
    "Your turn in a word search game",
    "A passed",
  ]);
});

test("a Sprint is not called classic", () => {
  expect(feedOf({ mode: "classic", values: "sprint" })).toEqual(["A joined a sprint game"]);
});

test("a bot does not pass for a person", () => {
  expect(feedOf({ type: "passed", bot: true })).toEqual(["A (bot) passed"]);
});

test("a kind of notice that this page does not know is left out", () => {
  expect(feedOf({ type: "new" as Notice["type"] })).toEqual([]);
});

test("the feed keeps its newest fifty", () => {
  const feed = feedOf(...Array.from({ length: 60 }, (_, n) => ({ player: `${n}`, name: `${n}` })));
  expect([feed.length, feed[0]]).toEqual([50, "59 joined a word search game"]);
});
