/** What the game says back to the player. Each case has its own words, never colour alone. */
import type { GameView } from "../api/types";
import { inCase, plainWord, strayCharacter } from "../game/letters";
import type { Answer } from "../game/outbox";
import { nameFor, shortestFor } from "../game/state";
import { count } from "../lib/wording";
import type { Draft } from "./draft";

export type Feedback = { tone: "good" | "bad" | "note"; text: string };

export function draftFeedback({ text, note }: Draft): Feedback | null {
  const stray = strayCharacter(plainWord(text));
  if (stray)
    return {
      tone: "bad",
      text: `Letters only: remove ${stray.trim() ? `“${stray}”` : "the space"}`,
    };
  return note ? { tone: "note", text: note } : null;
}

export function answerFeedback(answer: Answer, game: GameView, me: string | undefined): Feedback {
  const { family, paths, exact, lower_case } = game.settings;
  const isKnown =
    "verdict" in answer && ["accepted", "already_found"].includes(answer.verdict.verdict);
  // A word may be traced from its end, and the verdict has it the right way round.
  const played = exact && "verdict" in answer ? answer.verdict.word : answer.word;
  const listed = [...game.words, ...(game.unfound ?? [])].find(({ word }) => word === played);
  // A family game repeats no refused word, so that a rude one is refused like any other.
  const word = family && !isKnown ? "That" : inCase(listed?.entry ?? played, lower_case);
  if ("refusal" in answer) return { tone: "bad", text: `${word}: ${answer.refusal}` };
  switch (answer.verdict.verdict) {
    case "accepted":
      if (exact) return { tone: "good", text: `You found ${word}` };
      return { tone: "good", text: `${word} scores ${count(answer.verdict.points, "point")}` };
    case "too_short":
      return {
        tone: "bad",
        text: `${word} is too short: use ${shortestFor(game, me)} letters or more`,
      };
    case "already_found": {
      const finder = game.words.find((found) => found.word === played)?.player ?? me;
      return { tone: "note", text: `${nameFor(game, finder, me)} already found ${word}` };
    }
    case "not_on_board": {
      const how = paths === "straight" ? " in a straight line" : "";
      return { tone: "bad", text: `${word} is not on the board${how}` };
    }
    case "not_a_word":
      return { tone: "bad", text: `${word} is not ${exact ? "on the list" : "in the dictionary"}` };
    default:
      return { tone: "bad", text: `${word} does not count` };
  }
}
