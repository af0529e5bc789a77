/** What a player may choose about a game, and how that is written in a request and in a link. */
import type { GameView, NewGame } from "../api/types";

/** Text, as in the form and in a link. An empty or absent option is left to the server. */
export type Options = Partial<Record<(typeof NAMES)[number], string>>;

const NUMBERS = ["size", "min_length", "seconds", "max_players"] as const;
const NAMES = ["seed", "board", ...NUMBERS, "paths", "scoring", "plays"] as const;

export const USUAL_SEATS = 40;

export type Company = "solo" | "friends";

export function newGame(options: Options, company: Company): NewGame {
  const { plays, max_players, ...given } = chosen(options);
  if (given.board) {
    delete given.seed;
    delete given.size;
  }
  const numbers = NUMBERS.filter((name) => name in given).map((name) => [
    name,
    asNumber(options[name]),
  ]);
  const seats =
    company === "solo"
      ? { max_players: 1 }
      : { max_players: asNumber(max_players) ?? USUAL_SEATS, plays: plays !== "no" };
  return { mode: "classic", listed: false, ...given, ...Object.fromEntries(numbers), ...seats };
}

/** Nonsense goes through as it is, so that the server's refusal names it. */
function asNumber(text: string | undefined) {
  return Number.isNaN(Number(text)) ? text : Number(text);
}

function chosen(options: Options): Options {
  const pairs = NAMES.map((name) => [name, options[name]?.trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

export function optionsFromLink(query: string): Options {
  return chosen(Object.fromEntries(new URLSearchParams(query)));
}

export function linkTo(options: Options): string {
  return `/play?${new URLSearchParams(chosen(options))}`;
}

/** The options that deal a finished game's board again. */
export function optionsToReplay({ settings, seed, board }: GameView): Options {
  const source = settings.custom_board
    ? { board: board?.map((row) => row.join(" ")).join(" / ") }
    : { seed: seed ?? "", size: String(settings.size) };
  const { min_length, seconds, paths } = settings;
  return { ...source, min_length: String(min_length), seconds: String(seconds), paths };
}
