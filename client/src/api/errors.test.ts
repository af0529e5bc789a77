import { expect, test } from "vitest";
import { Refusal } from "./errors";

test.each([
  ["min_length", "min_length: it must be a number.", "It must be a number."],
  ["size", "size: it must be a number. max_players: it must be 2.", "It must be a number."],
  ["words", "words: 'R2' is not a word. Use letters.", "'R2' is not a word. Use letters."],
  ["board", "Row 2 has 3 tiles: one too few.", "Row 2 has 3 tiles: one too few."],
  [null, "The room is locked.", "The room is locked."],
])("a refusal's message has no field name (%#)", (field, detail, message) => {
  expect(new Refusal("invalid_request", detail, field).message).toBe(message);
});
