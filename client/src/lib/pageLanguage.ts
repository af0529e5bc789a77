/** The language of the pages, which need not be that of a board. */
import { i18n, type Messages } from "@lingui/core";
import { savedStore } from "./store";

const CATALOGUES = import.meta.glob<Messages>("../locales/*.po", { import: "messages" });

/** Each has both a catalogue and word lists. */
export const LANGUAGES = ["en", ...Object.keys(CATALOGUES).map((path) => path.slice(11, -3))];

const chosen = savedStore<string | null>("language", null, "browser");

/** The first of `wanted` that the pages come in, with its region: that decides how dates look. */
export function bestLocale(chosenCode: string | null, wanted: readonly string[]): string {
  const known = wanted.filter((locale) => LANGUAGES.includes(codeOf(locale)));
  if (chosenCode === null || !LANGUAGES.includes(chosenCode)) return known[0] ?? "en";
  return known.find((locale) => codeOf(locale) === chosenCode) ?? chosenCode;
}

/** "fr", from a language as browsers and people write it: "fr-FR", "fr_FR" or "FR". */
export function codeOf(locale: string): string {
  return locale
    .trim()
    .replace(/[-_].*/, "")
    .toLowerCase();
}

/** Must finish before any text is made. If the catalogue does not arrive, the pages are English. */
export async function loadPageLanguage() {
  const wanted = bestLocale(chosen.get(), navigator.languages);
  const messages = await CATALOGUES[`../locales/${codeOf(wanted)}.po`]?.().catch(() => undefined);
  const locale = messages ? wanted : bestLocale("en", navigator.languages);
  i18n.loadAndActivate({ locale: codeOf(locale), locales: [locale], messages: messages ?? {} });
  document.documentElement.lang = i18n.locale;
}

/** Such as "de". */
export function pageLanguage(): string {
  return i18n.locale;
}

/** Such as "de-CH", for `Intl`. */
export function pageLocale(): string {
  return i18n.locales?.[0] ?? i18n.locale;
}

/** Reloads the page, so that no text or formatter of the last language is left. */
export function choosePageLanguage(code: string) {
  chosen.set(code);
  location.reload();
}
