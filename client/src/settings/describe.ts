/** A game's options in words, a phrase each. */
import { t } from "@lingui/core/macro";
import type { Settings } from "../api/types";
import { languageName } from "../lib/wording";
import { languageTags } from "./boardLanguage";
import { MODES } from "./modes";
import { presetOfGame } from "./presets";

export function describeOptions(settings: Settings): string[] {
  const { mode, family } = settings;
  return [
    presetOfGame({ mode, settings }).name,
    ...languageTags(settings),
    ...MODES[mode].describe(settings),
    ...(family ? [t({ message: "Family", comment: "A game with rude words left out" })] : []),
  ];
}

/** What is new in `after`. A new language is named even if it is that of the pages. */
export function describeChanges(before: Settings, after: Settings): string[] {
  const language = before.language === after.language ? [] : [languageName(after.language)];
  const old = describeOptions(before);
  const added = describeOptions(after).filter((phrase) => !old.includes(phrase));
  return [...new Set([...language, ...added])];
}
