/** Writes options into a link to a board, and reads them back. */
import type { GameView } from "../api/types";
import { MODES } from "./modes";
import { optionsInUse } from "./newGame";
import { type Options, optionsOf } from "./options";

export function optionsFromLink(query: string): Options {
  return optionsInUse(Object.fromEntries(new URLSearchParams(query)));
}

export function linkTo(options: Options): string {
  return `/play?${new URLSearchParams(optionsInUse(options))}`;
}

/** The options that deal a finished game's board again. */
export function optionsToReplay(game: GameView): Options {
  return optionsInUse({
    ...optionsOf(game),
    seed: game.seed ?? "",
    ...MODES[game.mode].replay(game),
  });
}
