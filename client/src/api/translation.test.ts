import { i18n } from "@lingui/core";
import { describe, expect, test } from "vitest";
// Compiled now, so that no test's time goes on it.
import "./messages";
import { type Problem, refusalOf, translated } from "./translation";

const PROBLEM: Problem = {
  code: "invalid_request",
  detail: "name: as it was sent.",
  field: "name",
};

test("English pages show what the server wrote", async () => {
  const refusal = await refusalOf({ ...PROBLEM, cause: "name_reserved" });
  expect(refusal.message).toBe("As it was sent.");
});

describe("pages in another language", () => {
  // With no catalogue, a message is its English source.
  const inGerman = () => i18n.loadAndActivate({ locale: "de", messages: {} });

  test.each<[Partial<Problem>, string]>([
    [{ code: "locked" }, "The host has locked this room."],
    [
      { code: "locked", cause: "group_closed" },
      "This group is not open to new members. Ask its leader.",
    ],
    [{ code: "locked", cause: "newer" as never }, "The host has locked this room."],
    [{ code: "newer" }, "Something went wrong on the server."],
    [{ cause: "too_big", values: { most: 1000 } }, "The number must be 1.000 or less."],
    [{ cause: "wait", values: { seconds: 121 } }, "Too many tries. Try again in 3 minutes."],
    [
      { cause: "length", values: { least: 1, most: 60, pupil: 2 } },
      "Check name number 2. Use 1 to 60 characters.",
    ],
    [
      { cause: "not_a_letter", values: { character: "2", entry: "R2" } },
      "“R2” is not a word. Use only letters, not “2”.",
    ],
  ])("word a refusal by its cause, or else its code (%#)", async (problem, message) => {
    inGerman();
    expect(await refusalOf({ ...PROBLEM, ...problem })).toMatchObject({ message, field: "name" });
  });

  test("reword notes and stand-in names, and leave chosen names alone", async () => {
    inGerman();
    await refusalOf(PROBLEM);
    const lookUp = i18n._.bind(i18n);
    i18n._ = ((message: never) => lookUp(message).toUpperCase()) as never;
    const { skipped, people } = translated({
      skipped: [{ reason: "It looks like a title.", cause: "heading" }],
      people: [
        { id: "a", name: "Former player" },
        { player: null, name: "A pupil" },
        { player: "a", name: "A pupil" },
        { id: "a", name: "Player 197" },
        { id: "a", name: "Player 198" },
      ],
    });
    i18n._ = lookUp;
    expect(skipped[0]?.reason).toBe("THIS LOOKS LIKE A HEADING.");
    expect(people.map(({ name }) => name)).toEqual([
      "FORMER PLAYER",
      "A PUPIL",
      "A pupil",
      "PLAYER 197",
      "Player 198",
    ]);
  });
});
