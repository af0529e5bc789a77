import { expect, test } from "vitest";
import { destinationPath, readDestination } from "./destination";

const ID = "abcd2345efgh6789";

test.each([
  ["bcdfg", "/r/BCDFG"],
  [" Bc d-fg\u200b ", "/r/BCDFG"],
  ["#bcdfg.", "/r/BCDFG"],
  ["ｂｃｄｆｇ", "/r/BCDFG"],
  ["bcdf ghjk", "/r/BCDFGHJK"],
  ["HTTP://SCHOOL:8080/R/bcdfg/?from=chat", "/r/BCDFG"],
  ["school/r/ bcd fg", "/r/BCDFG"],
  ["Join at http://school/r/BCDFG by ten", "/r/BCDFG"],
  ["http://school/rooms/BCDFGH", "/r/BCDFGH"],
  ["http://school/screen/BCDFG", "/r/BCDFG"],
  [` ${ID.toUpperCase()} `, `/g/${ID}`],
  ["abcd 2345 efgh 6789", `/g/${ID}`],
  [`http://school/G/${ID.toUpperCase()}?past`, `/g/${ID}`],
  ["http://school/g/abcd2345 efgh6789", `/g/${ID}`],
  [`Can you beat that? http://school/c/${ID}`, `/c/${ID}`],
  ["Our club: http://school/join/bcdfghj", "/join/BCDFGHJ"],
  [`http://school/a/${ID}`, `/a/${ID}`],
  [`http://school/groups/${ID}`, `/groups/${ID}`],
  ["Wordtrail · 3 points http://school/daily", "/daily"],
  ["https://play.example.org/daily", "/daily"],
  ["https://play.example.org/r/ BCDFG", "/r/BCDFG"],
  [" http://school/play?seed=Oak&size=5 ", "/play?seed=Oak&size=5"],
])("%j leads to %s from either box", (typed, path) => {
  for (const guess of ["room", "game"] as const) {
    const destination = readDestination(typed, guess);
    expect(destination && destinationPath(destination)).toBe(path);
  }
});

test("other text is taken for what the box mainly asks for", () => {
  expect(readDestination("hello", "room")).toEqual({ kind: "room", code: "HELLO" });
  expect(readDestination("hello", "game")).toEqual({ kind: "game", id: "hello" });
  expect(readDestination(" - ", "room")).toBeNull();
});
