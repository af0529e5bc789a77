/** What a player may choose about a game. */
import { refusedField } from "../api/errors";
import type { ModeName, NewGame, Settings } from "../api/types";

const asText = (text: string) => text;
const asYes = (text: string) => text !== "no";
/** Text that is not a number is sent unchanged, so that the server's refusal can name it. */
const asNumber = (text: string) => (Number.isNaN(Number(text)) ? text : Number(text));

/** Every option, and how its text becomes a setting. */
export const OPTION_PARSERS = {
  mode: asText,
  language: asText,
  values: asText,
  seed: asText,
  board: asText,
  words: asText,
  list: asText,
  size: asNumber,
  min_length: asNumber,
  min_words: asNumber,
  seconds: asNumber,
  turns: asNumber,
  paths: asText,
  scoring: asText,
  show_words: asYes,
  exact: asYes,
  directions: asText,
  clues: asYes,
  lower_case: asYes,
  race: asYes,
  family: asYes,
  max_players: asNumber,
  plays: asYes,
};

export type OptionName = keyof typeof OPTION_PARSERS;

/**
 * Text, as in the form and in a link. An empty or absent option is left to the server. `words` is
 * a list as it was typed, and `list` one that has been read. `list_details` never leaves the form.
 */
export type Options = Partial<Record<OptionName | "list_details", string>>;

/** The value of `exact` that the form chose by itself: yes, for as long as there is a list. */
export const WITH_A_LIST = "with a list";

/** A new game whose board and list of words are still as they were typed. */
export type GameRequest = Omit<NewGame, "board" | "words"> &
  Pick<Options, "board" | "words" | "list">;

/** Clears the size, length and clock, which differ by mode. Keeps a typed board or word list. */
export function withMode(options: Options, mode: ModeName): Options {
  return { ...options, mode, size: "", min_length: "", seconds: "" };
}

/** A game's settings as options, without its seed, typed board or word list. */
export function optionsOf({ mode, settings }: { mode: ModeName; settings: Settings }): Options {
  const { size, min_length, min_words, seconds, paths, turns, directions } = settings;
  const yesIf = (isOn: boolean) => (isOn ? "yes" : undefined);
  return {
    mode,
    language: settings.language,
    values: settings.values === "sprint" ? "sprint" : undefined,
    size: String(size),
    min_length: String(min_length),
    seconds: String(seconds),
    min_words: min_words?.toString(),
    turns: turns?.toString(),
    paths: mode === "classic" ? paths : undefined,
    show_words: yesIf(settings.show_words),
    exact: yesIf(settings.exact),
    directions: directions === "all" ? undefined : directions,
    clues: yesIf(settings.clues),
    lower_case: yesIf(settings.lower_case),
    race: yesIf(settings.race),
    family: yesIf(settings.family),
  };
}

/** The refused option and the reason, if the refusal is about an option. */
export function refusedOption(error: Error | null): { name: OptionName; reason: string } | null {
  const fault = refusedField(error);
  return fault && Object.hasOwn(OPTION_PARSERS, fault.name)
    ? { ...fault, name: fault.name as OptionName }
    : null;
}
