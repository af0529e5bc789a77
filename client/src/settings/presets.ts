/** The games that a player chooses between. A preset sets little, and the server fills in the rest. */
import { t } from "@lingui/core/macro";
import type { GameSummary } from "../api/types";
import { MODES } from "./modes";
import { modeOf } from "./newGame";
import { type Options, withMode } from "./options";

export const PRESETS = {
  classic: MODES.classic,
  sprint: {
    name: t`Sprint`,
    pitch: t`Eighty seconds, a board full of words, and big points for long ones.`,
    colour: "var(--hue-6)",
  },
  search: MODES.search,
};

export type PresetName = keyof typeof PRESETS;

export function presetOf(options: Options): PresetName {
  const mode = modeOf(options);
  return mode === "classic" && options.values === "sprint" ? "sprint" : mode;
}

export function presetOfGame({ mode, settings }: Pick<GameSummary, "mode" | "settings">) {
  return PRESETS[presetOf({ mode, values: settings.values })];
}

/** Clears the options whose defaults differ between the two presets. */
export function withPreset(options: Options, preset: PresetName): Options {
  const mode = preset === "search" ? "search" : "classic";
  const next = mode === modeOf(options) ? { ...options, mode } : withMode(options, mode);
  if (mode === "search" || presetOf(next) === preset) return next;
  const scoring = options.scoring === "coop" ? "coop" : "";
  const values = preset === "sprint" ? "sprint" : "";
  return { ...next, values, scoring, seconds: "", min_words: "" };
}
