import { expect, test } from "vitest";
import { aGame } from "../../api/examples";
import { formFromSheetLink, linkTo, optionsFromLink, sheetLink } from "../links";
import { newGame } from "../newGame";
import { optionsOf, WITH_A_LIST } from "../options";
import { faultOf, fromOptions, NO_LIST, toOptions, withEntries } from "./listDraft";

const YEAR = { entry: "el año", clue: "year & #1 = 100%", note: "In doubt." };
const DRAFT = { ...NO_LIST, entries: [YEAR, { entry: "uña" }, { entry: "una" }], name: "Unidad 3" };
const OPTIONS = { mode: "search", exact: WITH_A_LIST, ...toOptions(DRAFT) };

test("a list comes back from its options with its clues, notes and name", () => {
  expect(fromOptions(OPTIONS)).toEqual(DRAFT);
});

test("links carry a list's words and clues in their fragments, and no more of it", () => {
  const link = new URL(linkTo(OPTIONS), "http://school");
  const sent = { mode: "search", exact: "yes", list: OPTIONS.list };
  expect(link.search).toBe("?mode=search&exact=yes");
  expect(optionsFromLink(link.search + link.hash)).toEqual(sent);
  const sheet = new URL(sheetLink({ ...OPTIONS, title: "A & B" }), "http://school");
  expect(formFromSheetLink(sheet.hash)).toEqual({ ...sent, title: "A & B" });
});

test("the form plays exactly only while it has a list, and an old link never does", () => {
  expect(newGame(OPTIONS, "solo").exact).toBe(true);
  expect(newGame({ ...OPTIONS, ...toOptions(NO_LIST) }, "solo").exact).toBeUndefined();
  expect(newGame(optionsFromLink("?mode=search&words=neon"), "solo").exact).toBeUndefined();
  const settings = { ...aGame().settings, exact: true };
  expect(newGame(optionsOf({ mode: "search", settings }), "solo").exact).toBe(true);
});

test("a word that is changed keeps its place, and no word comes twice", () => {
  const { entries } = withEntries(DRAFT, YEAR, [{ entry: "el sol" }, { entry: "UNA", clue: "a" }]);
  expect(entries).toEqual([{ entry: "el sol" }, { entry: "UNA", clue: "a" }, { entry: "uña" }]);
});

test.each([
  ["o’clock", undefined],
  ["किताब", undefined],
  ["R2D2", "Use only letters, not “2”."],
  ["a -", "A word needs at least two letters."],
])("%s is checked as it is typed", (entry, fault) => {
  expect(faultOf({ entry })).toBe(fault);
});
