/** A list of words as somebody pasted it. The server reads it, for the preview and the game alike. */
import { queryOptions } from "@tanstack/react-query";
import { insist, request } from "../api/http";
import { queries } from "../api/queries";
import type { NewGame, Shape } from "../api/types";
import type { Wish } from "./options";

const read = (body: Shape<"PastedList">) => insist(() => request("POST", "/word-lists", { body }));

export function reading(text: string) {
  return queryOptions({
    queryKey: ["word-list", text.trim()],
    queryFn: () => read({ text }),
    staleTime: Infinity,
    retry: false,
  });
}

export async function withListRead({ words, ...wish }: Wish): Promise<NewGame> {
  if (!words) return wish;
  const list = await queries.fetchQuery(reading(words));
  return { ...wish, words: list.words.map(({ word }) => word) };
}

/** A file's list as text, whose reading still names the file's lines that were left out. */
export async function upload(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const list = await read({
    file: btoa(Array.from(bytes, (n) => String.fromCharCode(n)).join("")),
  });
  if (list.words.length === 0) throw new Error("This file has no words in it.");
  const text = list.words.map(({ entry }) => entry).join("\n");
  queries.setQueryData(reading(text).queryKey, list);
  return text;
}
