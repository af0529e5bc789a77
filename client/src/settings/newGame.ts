/** Turns the options of a form into the request for a new game. */

import type { ModeName } from "../api/types";
import { codeOf } from "../lib/pageLanguage";
import { ENGLISH } from "./boardLanguage";
import { MODES } from "./modes";
import {
  type GameRequest,
  OPTION_PARSERS,
  type OptionName,
  type Options,
  WITH_A_LIST,
} from "./options";

export const USUAL_SEATS = 40;

export type PlayWith = "solo" | "friends";

export function modeOf({ mode }: Options): ModeName {
  return mode && Object.hasOwn(MODES, mode) ? (mode as ModeName) : "classic";
}

export function isChanged(options: Options): boolean {
  return Object.keys(optionsInUse(options)).some(
    (name) => !["mode", "values", "language"].includes(name),
  );
}

export function newGame(options: Options, playWith: PlayWith): GameRequest {
  const { plays, max_players, ...given } = Object.fromEntries(
    Object.entries(optionsInUse(options)).map(([name, text]) => [
      name,
      OPTION_PARSERS[name as OptionName](text),
    ]),
  ) as Partial<GameRequest>;
  const seats =
    playWith === "solo"
      ? { max_players: 1 }
      : { max_players: max_players ?? USUAL_SEATS, plays: plays ?? true };
  const mode = modeOf(options);
  const choseNoScoring = MODES[mode].ownOptions.includes("scoring") && !given.scoring;
  const scoring = playWith === "friends" && choseNoScoring ? { auto_scoring: true } : {};
  return { ...given, ...seats, ...scoring, mode, listed: false };
}

export function hasList({ words, list }: Options): boolean {
  return !!(words?.trim() || list);
}

/** The options that are filled in, and that apply to the chosen game. */
export function optionsInUse(options: Options): Options {
  const mode = MODES[modeOf(options)];
  const unused = Object.values(MODES).flatMap((other) => (other === mode ? [] : other.ownOptions));
  if (!unused.includes("board") && options.board?.trim()) unused.push("seed", "size", "min_words");
  if (options.race === "yes") unused.push("turns");
  const language = codeOf(options.language ?? "");
  if (language === ENGLISH) unused.push("language");
  const names = (Object.keys(OPTION_PARSERS) as OptionName[]).filter(
    (name) => !unused.includes(name),
  );
  const exact = options.exact === WITH_A_LIST ? (hasList(options) ? "yes" : "") : options.exact;
  const given = { ...options, exact, language };
  const pairs = names.map((name) => [name, given[name]?.trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}
