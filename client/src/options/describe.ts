import type { GameView } from "../api/types";
import { duration } from "../ui/wording";

/** The settings in words, a phrase each. */
export function describeSettings({ settings }: GameView): string[] {
  const { size, seconds, min_length, paths, scoring, custom_board } = settings;
  return [
    custom_board ? "A typed-in board" : `${size}×${size} board`,
    seconds ? duration(seconds) : "No clock",
    `${min_length} letters or more`,
    paths === "straight" ? "Straight lines only" : "Trails may bend",
    scoring === "unique" ? "Shared words cancel out" : "Every word scores",
  ];
}
