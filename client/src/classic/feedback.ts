/** What the game says back to the player. Each case has its own words, never colour alone. */
import type { Settings } from "../api/types";
import { plainWord, strayCharacter } from "../game/letters";
import type { Answer } from "../game/outbox";
import { count } from "../ui/wording";
import type { Draft } from "./draft";
import type { Obstacle } from "./trail";

export type Feedback = { tone: "good" | "bad" | "note"; text: string };

const OBSTACLES: Record<Obstacle, string> = {
  apart: "Tiles must touch, so a new word starts here",
  bent: "Words lie in a straight line, so a new one starts here",
  blocked: "That tile is blocked",
  used: "A tile can be used only once in a word",
};

export function draftFeedback({ text, obstacle }: Draft): Feedback | null {
  const stray = strayCharacter(plainWord(text));
  if (stray)
    return {
      tone: "bad",
      text: `Letters only: remove ${stray.trim() ? `“${stray}”` : "the space"}`,
    };
  return obstacle && { tone: "note", text: OBSTACLES[obstacle] };
}

export function answerFeedback(answer: Answer, { min_length, paths }: Settings): Feedback {
  const word = answer.word.toUpperCase();
  if ("refusal" in answer) return { tone: "bad", text: `${word}: ${answer.refusal}` };
  switch (answer.verdict.verdict) {
    case "accepted":
      return { tone: "good", text: `${word} scores ${count(answer.verdict.points, "point")}` };
    case "too_short":
      return { tone: "bad", text: `${word} is too short: use ${min_length} letters or more` };
    case "already_found":
      return { tone: "note", text: `You already found ${word}` };
    case "not_on_board": {
      const how = paths === "straight" ? " in a straight line" : "";
      return { tone: "bad", text: `${word} is not on the board${how}` };
    }
    case "not_a_word":
      return { tone: "bad", text: `${word} is not in the dictionary` };
    default:
      return { tone: "bad", text: `${word} does not count` };
  }
}
