import { describe, expect, test } from "vitest";
import { A_TO_Z } from "../../api/examples";
import { canSubmit, type Edit, EMPTY } from "../../entry/draft";
import { cells, drag, playEdits, tap, type } from "../../entry/examples";
import { draftFeedback } from "../../entry/feedback";
import { trailTracer } from "./tracer";
import type { TrailRules } from "./trail";

function rulesOf(text: string, paths: TrailRules["paths"] = "bent"): TrailRules {
  return { tiles: text.split("/").map((row) => row.split(" ")), paths };
}

const LETTERS = "qu e u e/i t s n/r a l o/c d g m";
const BOARD = rulesOf(LETTERS);

const play = (edits: Edit[], rules = BOARD) => playEdits(trailTracer(rules, A_TO_Z), edits);

describe("dragging", () => {
  test.each([
    ["submits on letting go", "00 01 02 03", ["queue"]],
    ["undoes a tile on sliding back", "12 11 21 22 21 20", ["star"]],
    ["passes over a tile that is used", "12 11 21 12 20", ["star"]],
    ["passes over a tile that does not touch", "30 21 03 11", ["cat"]],
    ["submits nothing when slid back to its start", "30 21 30", []],
  ])("%s", (_, path, words) => {
    expect(play(drag(path))).toEqual({ draft: EMPTY, words });
  });

  test("starts afresh after a stray tap", () => {
    expect(play([...tap("31"), ...drag("30 21 11")]).words).toEqual(["cat"]);
  });

  test("carries on from the end of a tapped trail", () => {
    expect(play([...tap("30 21"), ...drag("21 11")]).words).toEqual(["cat"]);
  });

  test("submits nothing when the browser takes the pointer away", () => {
    const edits: Edit[] = [
      ...drag("30 21 11").slice(0, -1),
      { type: "cancel" },
      { type: "release" },
    ];
    expect(play(edits)).toEqual({ draft: EMPTY, words: [] });
  });
});

describe("tapping", () => {
  test("submits only when the last tile is tapped again", () => {
    expect(play(tap("30 21 11")).words).toEqual([]);
    expect(play(tap("30 21 11 11")).words).toEqual(["cat"]);
  });

  test("an earlier tile goes back to it", () => {
    expect(play(tap("12 11 21 22 11")).draft.text).toBe("st");
  });

  test("a lone tile again clears it", () => {
    expect(play(tap("30 30"))).toEqual({ draft: EMPTY, words: [] });
  });

  test("a tile that does not touch starts a new word and says why", () => {
    const { draft, words } = play(tap("31 23"));
    expect([draft.text, words]).toEqual(["o", []]);
    expect(draftFeedback(draft, { alphabet: A_TO_Z })?.text).toContain("must touch");
  });

  test("round a corner is not a word where trails are straight", () => {
    expect(play(tap("30 21 11"), rulesOf(LETTERS, "straight")).draft.note).toContain(
      "straight line",
    );
  });

  test("a blocked tile leaves the word as it was", () => {
    const { draft } = play(tap("00 01"), rulesOf("a #/b c"));
    expect([draft.text, draft.note]).toEqual(["a", "That tile is blocked"]);
  });

  test("carries on from typed letters", () => {
    expect(play([...type("ca"), ...tap("11 11")]).words).toEqual(["cat"]);
  });
});

describe("typing", () => {
  test.each([
    ["q", "00"],
    ["QU", "00"],
    ["quit", "00 10 11"],
    [" Cát ", "30 21 11"],
    ["eno", "03 13 23"],
  ])("%s lights %s", (text, path) => {
    expect(play(type(text)).draft.path).toEqual(cells(path));
  });

  test.each(["qit", "tat", "dog"])("%s lights nothing, but may be submitted", (text) => {
    const { draft } = play(type(text));
    expect([draft.path, canSubmit(draft, { alphabet: A_TO_Z })]).toEqual([[], true]);
  });

  test("a whole tile is lit before half of a two-letter one", () => {
    expect(play(type("t"), rulesOf("th t/a b")).draft.path).toEqual(cells("01"));
  });

  test.each(["ca7", "c at", "can't", "cat🐈"])(
    "%s is warned of and cannot be submitted",
    (text) => {
      const { draft, words } = play([...type(text), { type: "submit" }]);
      expect([draft.text, words]).toEqual([text, []]);
      expect(draftFeedback(draft, { alphabet: A_TO_Z })?.text).toContain("Letters only");
    },
  );

  test("gives up on a board with too many trails to try", () => {
    const rules = rulesOf(Array(6).fill("a a a a a a").join("/"));
    expect(play(type(`${"a".repeat(30)}b`), rules).draft.path).toEqual([]);
  });
});
