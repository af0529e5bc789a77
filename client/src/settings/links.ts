/**
 * Writes options into a link to a board or a sheet, and reads them back. A list with clues can be
 * longer than a proxy lets a query be, so it goes in the fragment.
 */
import type { GameView } from "../api/types";
import { MODES } from "./modes";
import { optionsInUse } from "./newGame";
import { type Options, optionsOf } from "./options";

/** Takes a link's query, with its fragment if it has one. */
export function optionsFromLink(query: string): Options {
  return optionsInUse(Object.fromEntries(new URLSearchParams(query.replace("#", "&"))));
}

export function linkTo(options: Options): string {
  const { list, ...rest } = optionsInUse(options);
  return `/play?${new URLSearchParams(rest)}${list ? `#${new URLSearchParams({ list })}` : ""}`;
}

export type PrintForm = Options & { title?: string };

/** With a seed or a typed board it is a sheet's address, and without one it fills in the form. */
export function sheetLink({ title, ...options }: PrintForm): string {
  return `/print#${new URLSearchParams({ ...(title && { title }), ...optionsInUse(options) })}`;
}

export function formFromSheetLink(fragment: string): PrintForm {
  const { title, ...options } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  return { ...optionsInUse(options), title };
}

/** The options that deal a finished game's board again. */
export function optionsToReplay(game: GameView): Options {
  return optionsInUse({
    ...optionsOf(game),
    seed: game.seed ?? "",
    ...MODES[game.mode].replay(game),
  });
}
