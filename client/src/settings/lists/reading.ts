/** The server reads pasted lists, so the preview and the game always agree. */

import { t } from "@lingui/core/macro";
import { queryOptions } from "@tanstack/react-query";
import { Refusal } from "../../api/errors";
import { request, withRetries } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { NewGame, Schema } from "../../api/types";
import { createStore } from "../../lib/store";
import { ENGLISH } from "../boardLanguage";
import type { GameRequest } from "../options";
import { type Entry, fromLines, toApi, withoutRepeats } from "./entries";

export type Reading = Schema<"WordList">;

/** Words keep their own letters, or are folded to those of a language. */
export type Letters = { exact: boolean; language: string };

export const OWN_LETTERS: Letters = { exact: true, language: ENGLISH };

/** The key of a mutation that will change the list when the server has read something. */
export const READING = ["reading a list"];

/** What was last typed or pasted, until its preview has been drawn. */
export const unseenText = createStore<string | null>(null);

export function readingQuery(text: string, letters: Letters) {
  return queryOptions({
    queryKey: ["word-list", text.trim(), letters],
    queryFn: () =>
      withRetries(() => request("POST", "/word-lists", { body: { text, ...letters } })),
    staleTime: Infinity,
    retry: false,
  });
}

/** A list's words with those of its typed text. Refuses if the preview has yet to show a guess. */
export async function checkedEntries(list: Entry[], text: string, letters: Letters) {
  if (queryClient.isMutating({ mutationKey: READING })) {
    throw listRefusal(t`The list is still being read. Look it over, and then go on.`);
  }
  if (!text.trim()) return list;
  const isUnseen = unseenText.get() === text.trim();
  const { words } = await queryClient.fetchQuery(readingQuery(text, letters));
  if (isUnseen && !isAsTyped(words, text)) {
    throw listRefusal(t`Look over the words as they were read, and then go on.`);
  }
  return withoutRepeats([...list, ...words]);
}

function isAsTyped(words: Entry[], text: string): boolean {
  const typed = text.split(/[,\n]/).flatMap((part) => part.trim() || []);
  return typed.join() === words.map(({ entry }) => entry).join();
}

function listRefusal(reason: string): Refusal {
  return new Refusal("invalid_request", reason, "words");
}

export async function withParsedWords({ words, list, ...rest }: GameRequest): Promise<NewGame> {
  if (rest.mode !== "search") return rest;
  const letters = { exact: !!rest.exact, language: rest.language ?? ENGLISH };
  const entries = await checkedEntries(fromLines(list), words ?? "", letters);
  return words || list ? { ...rest, words: toApi(entries) } : rest;
}
