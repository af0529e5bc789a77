/** What the game says back to the player. Each case has its own words, never colour alone. */
import { plural, t } from "@lingui/core/macro";
import type { GameView } from "../api/types";
import { inCase } from "../game/letters";
import type { Answer } from "../game/outbox";
import { nameFor, shortestFor } from "../game/state";
import { type Draft, strayIn, type TypingRules } from "./draft";

export type Feedback = { tone: "good" | "bad" | "note"; text: string };

export function draftFeedback(draft: Draft, rules: TypingRules): Feedback | null {
  const stray = strayIn(draft, rules);
  if (stray) return { tone: "bad", text: warningAbout(stray) };
  return draft.note ? { tone: "note", text: draft.note } : null;
}

function warningAbout(character: string): string {
  if (/\p{L}/u.test(character)) return t`“${character}” is not in this game’s alphabet`;
  return character.trim()
    ? t`Letters only: remove “${character}”`
    : t`Letters only: remove the space`;
}

export function answerFeedback(answer: Answer, game: GameView, me: string | undefined): Feedback {
  const { family, paths, exact, lower_case } = game.settings;
  const isKnown =
    "verdict" in answer && ["accepted", "already_found"].includes(answer.verdict.verdict);
  // A word may be traced from its end, and the verdict has it the right way round.
  const played = exact && "verdict" in answer ? answer.verdict.word : answer.word;
  const listed = [...game.words, ...(game.unfound ?? [])].find(({ word }) => word === played);
  // A family game repeats no refused word, so that a rude one is refused like any other.
  const isNamed = !family || isKnown;
  const word = inCase(listed?.entry ?? played, lower_case);
  const bad = (named: string, unnamed: string): Feedback => ({
    tone: "bad",
    text: isNamed ? named : unnamed,
  });
  if ("refusal" in answer) {
    const reason = answer.refusal;
    return bad(
      t`${word}: ${reason}`,
      t({ message: `That: ${reason}`, comment: "“That” is a refused word, which is not repeated" }),
    );
  }
  switch (answer.verdict.verdict) {
    case "accepted": {
      if (exact) return { tone: "good", text: t`You found ${word}` };
      const { points } = answer.verdict;
      return {
        tone: "good",
        text: t`${word} scores ${plural(points, { one: "# point", other: "# points" })}`,
      };
    }
    case "too_short": {
      const shortest = shortestFor(game, me);
      return bad(
        t`${word} is too short: use ${plural(shortest, { one: "# letter", other: "# letters" })} or more`,
        t`That is too short: use ${plural(shortest, { one: "# letter", other: "# letters" })} or more`,
      );
    }
    case "already_found": {
      const finder = game.words.find((found) => found.word === played)?.player ?? me;
      if (finder === me) return { tone: "note", text: t`You already found ${word}` };
      const name = nameFor(game, finder, me);
      return { tone: "note", text: t`${name} already found ${word}` };
    }
    case "not_on_board":
      return paths === "straight"
        ? bad(
            t`${word} is not on the board in a straight line`,
            t`That is not on the board in a straight line`,
          )
        : bad(t`${word} is not on the board`, t`That is not on the board`);
    case "not_a_word":
      return exact
        ? bad(t`${word} is not on the list`, t`That is not on the list`)
        : bad(t`${word} is not in the dictionary`, t`That is not in the dictionary`);
    default:
      return bad(t`${word} does not count`, t`That does not count`);
  }
}
