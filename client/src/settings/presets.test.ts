import { expect, test } from "vitest";
import { aGame } from "../api/examples";
import { linkTo, optionsToReplay } from "./links";
import { isChanged, newGame } from "./newGame";
import { presetOf, withPreset } from "./presets";

test("Sprint sends only its values, and leaves its defaults to the server", () => {
  const options = withPreset({ seconds: "180", scoring: "unique", min_words: "rich" }, "sprint");
  expect(newGame(options, "solo")).toEqual({
    mode: "classic",
    values: "sprint",
    listed: false,
    max_players: 1,
  });
  expect(isChanged(options)).toBe(false);
});

test("a typed board and co-op outlast a change of preset", () => {
  const kept = { board: "cat/xxx/dog", scoring: "coop" };
  expect(withPreset(kept, "sprint")).toMatchObject(kept);
});

test("no other preset is sent Sprint's values", () => {
  for (const preset of ["classic", "search"] as const) {
    const options = withPreset({ values: "sprint" }, preset);
    expect(presetOf(options)).toBe(preset);
    expect(newGame(options, "solo")).not.toHaveProperty("values");
  }
});

test("a Sprint is replayed and shared as a Sprint", () => {
  const game = aGame({ settings: { ...aGame().settings, values: "sprint" } });
  expect(linkTo(optionsToReplay(game))).toContain("values=sprint");
});
