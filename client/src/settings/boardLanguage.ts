/** The language of the words on a board, which need not be that of the pages. */
import { useSearchParams } from "wouter";
import { codeOf, LANGUAGES, pageLanguage } from "../lib/pageLanguage";
import { savedStore, useStore } from "../lib/store";
import { languageName } from "../lib/wording";

/** The language of a request, or of a link to a board, that names none. */
export const ENGLISH = "en";

const chosen = savedStore<string | null>("board-language", null, "browser");

/** The one that this browser plays in, unless a link or a room says otherwise. */
export function myLanguage(): string {
  const code = chosen.get();
  return code && LANGUAGES.includes(code) ? code : pageLanguage();
}

export function useMyLanguage(): string {
  useStore(chosen);
  return myLanguage();
}

/** Choosing the pages' own language goes back to following them. */
export function chooseMyLanguage(code: string) {
  chosen.set(code === pageLanguage() ? null : code);
}

/** The language in this page's address, and a way to change it. */
export function useLinkedLanguage(otherwise = myLanguage()): [string, (code: string) => void] {
  const [params, setParams] = useSearchParams();
  function change(language: string) {
    setParams({ ...Object.fromEntries(params), language }, { replace: true, state: history.state });
  }
  return [codeOf(params.get("language") ?? "") || otherwise, change];
}

/** A link that this browser will follow, to a page that has `useLinkedLanguage`. */
export function inLanguage(path: string, language: string): string {
  return language === myLanguage() ? path : `${path}?language=${language}`;
}

/** The language's name for a list of settings, or nothing if it is that of the pages. */
export function languageTags({ language }: { language: string }): string[] {
  return language === pageLanguage() ? [] : [languageName(language)];
}
