/** The words of a list once it has been read, and their form as an option or in a link. */
import type { Schema } from "../../api/types";

/** `entry` is the word as it is listed. `note` says why its reading is in doubt. */
export type Entry = { entry: string; clue?: string; note?: string };

const GAPS = /[\s'’\u2010\u2011·\u00ad-]|\u200c|\u200d/g;

/** Without its gaps or capitals. Two entries with one spelling are one word. */
export function spellingOf({ entry }: Entry): string {
  return entry.normalize("NFC").replace(GAPS, "").toLowerCase();
}

/** Each word once, where it first came, with the first clue that it has. */
export function withoutRepeats(entries: Entry[]): Entry[] {
  const bySpelling = new Map<string, Entry>();
  for (const entry of entries) {
    const first = bySpelling.get(spellingOf(entry)) ?? entry;
    bySpelling.set(spellingOf(entry), { ...first, clue: first.clue || entry.clue });
  }
  return [...bySpelling.values()];
}

/** A line for each word, with a tab before its clue. Unlike pasted text, it needs no guessing. */
export function toLines(entries: Entry[]): string {
  return entries.map(({ entry, clue }) => (clue ? `${entry}\t${clue}` : entry)).join("\n");
}

export function fromLines(lines = ""): Entry[] {
  const rows = lines.split("\n").map((line) => line.split("\t"));
  const entries = rows.map(([entry = "", clue]) => ({ entry: entry.trim(), clue }));
  return withoutRepeats(entries.filter(({ entry }) => entry));
}

export function toApi(entries: Entry[]): Schema<"OwnWord">[] {
  return entries.map((it) => ({ word: spellingOf(it), entry: it.entry, clue: it.clue }));
}

export function fromApi(words: (string | Schema<"OwnWord">)[]): Entry[] {
  const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
  const entries = words.map((item) => {
    const { word, entry, clue } = typeof item === "string" ? { word: item } : item;
    return { entry: oneLine(entry ?? word), clue: clue ? oneLine(clue) : undefined };
  });
  return withoutRepeats(entries);
}
