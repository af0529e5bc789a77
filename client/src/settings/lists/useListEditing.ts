import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { listNameOf, readSource, type Source } from "./files";
import { type ListDraft, MOST_ENTRIES, NO_LIST, withReading } from "./listDraft";
import { type Letters, READING, type Reading, unseenText } from "./reading";
import { useTextReading } from "./useTextReading";

/** A table that was read, with the list as it was before, so that it can be read again. */
export type Table = { source: Source; before: ListDraft; reading: Reading; hasAll: boolean };
type Asked = Omit<Table, "reading"> & { column?: number };
type Step = { draft: ListDraft; table: Table | null; label: string };

/** The list with its typed text read into it, and every way to change it. */
export function useListEditing(
  draft: ListDraft,
  onChange: (draft: ListDraft) => void,
  letters: Letters,
) {
  const { reading, error, isCurrent } = useTextReading(draft.text, letters);
  const [lastTable, setTable] = useState<Table | null>(null);
  const [undoSteps, setUndoSteps] = useState<Step[]>([]);

  const before = { ...draft, text: "" };
  const shown = reading ? withReading(before, reading) : draft;
  const table = reading?.columns
    ? { source: draft.text, before, reading, hasAll: reading.column === null }
    : lastTable;

  function replace(label: string, next: ListDraft, nextTable: Table | null = null) {
    setUndoSteps([...undoSteps, { draft, table: lastTable, label }]);
    setTable(nextTable);
    onChange(next);
  }

  const loading = useMutation({
    mutationKey: READING,
    mutationFn: ({ source, column }: Asked) => readSource(source, letters, column),
    onSuccess(read, asked) {
      const hasAll = asked.hasAll || read.column === null;
      const nextTable = read.columns ? { ...asked, reading: read, hasAll } : null;
      replace(readLabel(asked.source, read), withReading(asked.before, read), nextTable);
    },
  });

  return {
    shown,
    textReading: reading,
    table,
    isReading: loading.isPending,
    error: loading.error ?? error,
    /** What the last change was, if it can be undone. */
    lastChange: undoSteps.at(-1)?.label,
    replace(label: string, next: ListDraft) {
      loading.reset();
      replace(label, next);
    },
    type(text: string) {
      loading.reset();
      unseenText.set(text.trim());
      setTable(null);
      setUndoSteps([]);
      onChange({ ...draft, text });
    },
    edit(label: string, change: (draft: ListDraft) => ListDraft) {
      // Text that is newer than its reading must stay as text.
      replace(label, change(isCurrent ? shown : draft), table);
    },
    readFile(file: File) {
      const empty = { ...NO_LIST, name: listNameOf(file) };
      loading.mutate({ source: file, before: empty, hasAll: false });
    },
    chooseColumn(column: number | undefined) {
      if (table) loading.mutate({ ...table, column });
    },
    undo() {
      const step = undoSteps.at(-1);
      if (!step) return;
      setUndoSteps(undoSteps.slice(0, -1));
      setTable(step.table);
      onChange(step.draft);
    },
  };
}

function readLabel(source: Source, { words }: Reading): string {
  const last = MOST_ENTRIES;
  const isCut = words.length > last;
  if (typeof source === "string") {
    return isCut
      ? t({ message: `Read the table, as far as word ${last}`, comment: "Past tense" })
      : t({ message: "Read the table", comment: "Past tense" });
  }
  const file = source.name;
  return isCut
    ? t({ message: `Read ${file}, as far as word ${last}`, comment: "Past tense" })
    : t({ message: `Read ${file}`, comment: "Past tense" });
}

export type ListEditing = ReturnType<typeof useListEditing>;
