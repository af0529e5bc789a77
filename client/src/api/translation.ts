/** Puts the server's text into the language of the pages. English pages load nothing for it. */
import { pageLanguage } from "../lib/pageLanguage";
import { Refusal } from "./errors";
import type { Schema } from "./types";

export type Problem = Omit<Schema<"Problem">, "title" | "status">;

let messages: typeof import("./messages") | undefined;

/** If they do not arrive, the server's English is shown, and the next request tries again. */
export async function loadMessages() {
  if (pageLanguage() !== "en") messages ??= await import("./messages").catch(() => undefined);
}

export async function refusalOf(problem: Problem): Promise<Refusal> {
  await loadMessages();
  const text = messages?.refusalMessage(problem) ?? problem.detail;
  return new Refusal(problem.code, text, problem.field);
}

export function translated<T>(answer: T): T {
  messages?.reword(answer);
  return answer;
}
