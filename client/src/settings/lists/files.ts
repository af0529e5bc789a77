/** Sends a file, or a pasted table, to be read. */
import { t } from "@lingui/core/macro";
import { request, withRetries } from "../../api/http";
import type { Letters, Reading } from "./reading";

const MOST_MEGABYTES = 10;
/** The server allows 3 minutes to send a file, and 20 s to open it. */
const FILE_TIMEOUT_MS = 200_000;

export type Source = File | string;

export async function readSource(source: Source, letters: Letters, column?: number) {
  if (typeof source === "string") {
    const body = { text: source, ...letters, column };
    return withRetries(() => request("POST", "/word-lists", { body }));
  }
  const reading: Reading = await sendFile(source, (file, timeoutMs) =>
    request("POST", "/word-lists", { body: { file, ...letters, column }, timeoutMs }),
  );
  if (reading.words.length + reading.skipped.length === 0 && !reading.columns) {
    throw new Error(t`This file has no words in it.`);
  }
  return reading;
}

export async function sendFile<T>(
  file: File,
  send: (base64: string, timeoutMs: number) => Promise<T>,
) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(
      t`The file is over ${{ megabytes: MOST_MEGABYTES }} MB. Copy its words, and paste them.`,
    );
  }
  const base64 = await base64Of(file);
  return withRetries(() => send(base64, FILE_TIMEOUT_MS));
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(t`This file cannot be opened.`));
    reader.readAsDataURL(file);
  });
}

/** "Week 9" for "Week_9.docx". */
export function listNameOf({ name }: File): string {
  return name.replace(/\.\w+$/, "").replaceAll("_", " ");
}
