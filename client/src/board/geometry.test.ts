import { expect, test } from "vitest";
import { cellsAlong, centreOf, layOut, tileAt } from "./geometry";

const names = (cells: readonly (readonly number[])[]) =>
  cells.map((cell) => cell.join("")).join(" ");

test("a swipe reported only at its ends catches every tile between", () => {
  expect(names(cellsAlong(centreOf([0, 0]), centreOf([0, 3])))).toBe("00 01 02 03");
});

test.each([0.15, -0.15])("a diagonal %d of a tile off the corner catches no neighbour", (off) => {
  const corner = { x: 1 + off, y: 3 + off };
  const isHit = [...cellsAlong(centreOf([3, 0]), corner), ...cellsAlong(corner, centreOf([2, 1]))];
  expect(names(isHit)).toBe("30 21");
});

test.each([
  [0, "abc/def"],
  [1, "da/eb/fc"],
  [2, "fed/cba"],
  [3, "cf/be/ad"],
  [4, "abc/def"],
])("%d quarter turns lay an oblong board out as %s", (turns, expected) => {
  const tiles = [[..."abc"], [..."def"]];
  const rows = layOut(tiles, turns).map((row) => row.map((cell) => tileAt(tiles, cell)).join(""));
  expect(rows.join("/")).toBe(expected);
});
