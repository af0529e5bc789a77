/** Turns the options of a form into the request for a new game. */
import type { ModeName } from "../api/types";
import { MODES } from "./modes";
import { type GameRequest, type OptionName, type Options, READERS } from "./options";

export const USUAL_SEATS = 40;

export type PlayWith = "solo" | "friends";

export function modeOf({ mode }: Options): ModeName {
  return mode && Object.hasOwn(MODES, mode) ? (mode as ModeName) : "classic";
}

export function isChanged(options: Options): boolean {
  return Object.keys(optionsInUse(options)).some((name) => name !== "mode");
}

export function newGame(options: Options, playWith: PlayWith): GameRequest {
  const { plays, max_players, ...given } = Object.fromEntries(
    Object.entries(optionsInUse(options)).map(([name, text]) => [
      name,
      READERS[name as OptionName](text),
    ]),
  ) as Partial<GameRequest>;
  const seats =
    playWith === "solo"
      ? { max_players: 1 }
      : { max_players: max_players ?? USUAL_SEATS, plays: plays ?? true };
  return { ...given, ...seats, mode: modeOf(options), listed: false };
}

/** The options that are filled in, and that apply to the chosen game. */
export function optionsInUse(options: Options): Options {
  const mode = MODES[modeOf(options)];
  const idle = Object.values(MODES).flatMap((other) => (other === mode ? [] : other.ownOptions));
  if (!idle.includes("board") && options.board?.trim()) idle.push("seed", "size", "min_words");
  if (options.race === "yes") idle.push("turns");
  const names = (Object.keys(READERS) as OptionName[]).filter((name) => !idle.includes(name));
  const pairs = names.map((name) => [name, options[name]?.trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}
