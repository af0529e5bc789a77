import { expect, test } from "vitest";
import { A_TO_Z } from "../../api/examples";
import { type Edit, EMPTY } from "../../entry/draft";
import { drag, playEdits, tap, type } from "../../entry/examples";
import { lineBetween, snap } from "./lines";
import { lineTracer } from "./tracer";

const TILES = ["neon", "xixx", "xxpx", "dlog"].map((row) => [...row]);
const play = (edits: Edit[], waiting = false) =>
  playEdits(lineTracer(TILES, A_TO_Z, waiting), edits);

test.each([
  ["a drag submits on letting go", drag("33 30"), ["gold"]],
  ["a drag may change direction", drag("00 03 22"), ["nip"]],
  ["a drag back to its start submits nothing", drag("00 03 00"), []],
  ["a drag starts afresh after a stray tap", [...tap("30"), ...drag("00 03")], ["neon"]],
  ["both ends wait to be confirmed", tap("00 03"), []],
  ["the last letter again submits", tap("00 03 03"), ["neon"]],
  ["a missed end can be moved", tap("00 02 03 03"), ["neon"]],
  ["a tap out of line starts a new word", tap("12 00 22 22"), ["nip"]],
  ["a tap that stays on its letter is no drag", [...tap("00"), ...drag("03 03")], []],
])("%s", (_, edits, words) => {
  expect(play(edits).words).toEqual(words);
});

test("out of turn a word is kept ready, and not sent", () => {
  const { draft, words } = play([...drag("00 03"), { type: "submit" }], true);
  expect([draft.text, words]).toEqual(["neon", []]);
});

test("typing does not show where a word lies", () => {
  expect(play(type("neon")).draft).toEqual({ ...EMPTY, text: "neon" });
});

test("wherever a drag goes, it ends on the grid and in line with its start", () => {
  for (let x = -4; x < 12; x += 0.37) {
    for (let y = -4; y < 12; y += 0.37) {
      const end = snap({ x: 1.9, y: 5.1 }, { x, y }, 8);
      expect(lineBetween([5, 1], end)).not.toBeNull();
      expect(end.every((place) => place >= 0 && place < 8)).toBe(true);
    }
  }
});

test("a finger that rolls over a letter's edge is still tapping it", () => {
  expect(snap({ x: 1.9, y: 1.5 }, { x: 2.2, y: 1.5 }, 8)).toEqual([1, 1]);
});
