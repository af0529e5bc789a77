import type { ComponentType } from "react";
import type { GameView, Settings } from "../api/types";
import type { FieldsProps } from "./binding";
import type { Options } from "./options";

/** What the shared screens need to know about one kind of game. */
export type Mode = {
  name: string;
  pitch: string;
  colour: string;
  /** What a player who has passed is called. */
  passed: string;
  /** The options that only this game has. */
  ownOptions: (keyof Options)[];
  Fields: ComponentType<FieldsProps>;
  /** Fields that matter only with friends. */
  FriendsFields?: ComponentType<FieldsProps>;
  /** The settings in words, a phrase each: the board, the clock, then the rest. */
  describe(settings: Settings): string[];
  /** The options, besides the settings, that this mode needs to deal a finished board again. */
  replay(game: GameView): Options;
};
