/** A list that is being put together, and the edits that can be made to it. */
import { t } from "@lingui/core/macro";
import type { Options } from "../options";
import { type Entry, fromLines, spellingOf, toLines, withoutRepeats } from "./entries";
import type { Reading } from "./reading";

export type SkippedLine = Reading["skipped"][number];

export type ListDraft = {
  entries: Entry[];
  /** Typed or pasted. Its words follow the entries, and join them at the next edit. */
  text: string;
  skipped: SkippedLine[];
  name?: string;
  /** The saved list that it came from, or was saved as. */
  savedId?: string;
  /** Kept here, so that saving goes on after a detour to sign in. */
  isSaving?: boolean;
  /** Somebody typed, uploaded or changed it here. */
  wasEdited?: boolean;
};

export const NO_LIST: ListDraft = { entries: [], text: "", skipped: [] };

export const MOST_PLANTED = 40;
/** A long file is cut to what an account can save. */
export const MOST_ENTRIES = 500;
const MOST_SKIPPED = 100;

export function isEmpty({ entries, text }: ListDraft): boolean {
  return entries.length === 0 && !text.trim();
}

/** Adds what the server read. */
export function withReading(draft: ListDraft, { words, skipped }: Reading): ListDraft {
  const read = words.map(({ entry, clue, note }) => ({ entry, clue, note }));
  return {
    ...draft,
    entries: withoutRepeats([...draft.entries, ...read]).slice(0, MOST_ENTRIES),
    skipped: [...draft.skipped, ...skipped].slice(0, MOST_SKIPPED),
  };
}

/** Puts `next` in the place of `old`, or with no `old` at the end. */
export function withEntries(draft: ListDraft, old: Entry | null, next: Entry[]): ListDraft {
  const entries = draft.entries.flatMap((it) =>
    old && spellingOf(it) === spellingOf(old) ? next : it,
  );
  return { ...draft, entries: withoutRepeats([...entries, ...next]) };
}

/** “otter”, “heron”. */
export function quoted(entries: Entry[]): string {
  return entries
    .map(({ entry }) => t({ message: `“${entry}”`, comment: "A word in quotation marks" }))
    .join(", ");
}

export function withoutLine(draft: ListDraft, { line, entry }: SkippedLine): ListDraft {
  const skipped = draft.skipped.filter((it) => it.line !== line || it.entry !== entry);
  return { ...draft, skipped };
}

/** Why an entry cannot be planted, if it cannot. */
export function faultOf(entry: Entry): string | undefined {
  const spelling = spellingOf(entry);
  const stray = /[^\p{L}\p{M}]/u.exec(spelling)?.[0];
  if (stray) return t`Use only letters, not “${stray}”.`;
  return [...spelling].length < 2 ? t`A word needs at least two letters.` : undefined;
}

type ListOptions = Pick<Options, "words" | "list" | "list_details">;
type Details = Omit<ListDraft, "entries" | "text"> & { notes: [string, string][] };

export function toOptions({ entries, text, ...rest }: ListDraft): ListOptions {
  const notes = entries.flatMap(({ entry, note }): Details["notes"] =>
    note ? [[entry, note]] : [],
  );
  return { words: text, list: toLines(entries), list_details: JSON.stringify({ ...rest, notes }) };
}

export function fromOptions({ words = "", list, list_details }: ListOptions): ListDraft {
  const { notes, ...rest }: Partial<Details> = JSON.parse(list_details || "{}");
  const noteOn = new Map(notes);
  const entries = fromLines(list).map((it) => ({ ...it, note: noteOn.get(it.entry) }));
  return { ...NO_LIST, ...rest, entries, text: words };
}
