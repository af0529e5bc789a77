/** Pasted word lists. The server parses them, so the preview and the game always agree. */
import { queryOptions } from "@tanstack/react-query";
import { request, withRetries } from "../api/http";
import { queryClient } from "../api/queryClient";
import type { NewGame, Schema } from "../api/types";
import type { GameRequest } from "./options";

const read = (body: Schema<"PastedList">) =>
  withRetries(() => request("POST", "/word-lists", { body }));

export function wordListQuery(text: string) {
  return queryOptions({
    queryKey: ["word-list", text.trim()],
    queryFn: () => read({ text }),
    staleTime: Infinity,
    retry: false,
  });
}

export async function withParsedWords({ words, ...gameRequest }: GameRequest): Promise<NewGame> {
  if (!words) return gameRequest;
  const list = await queryClient.fetchQuery(wordListQuery(words));
  return { ...gameRequest, words: list.words.map(({ word }) => word) };
}

/** Returns a file's words as text. Caches the result, so the preview lists the skipped lines. */
export async function upload(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const list = await read({
    file: btoa(Array.from(bytes, (n) => String.fromCharCode(n)).join("")),
  });
  if (list.words.length === 0) throw new Error("This file has no words in it.");
  const text = list.words.map(({ entry }) => entry).join("\n");
  queryClient.setQueryData(wordListQuery(text).queryKey, list);
  return text;
}
