import { type DragEvent, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { count } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { FieldError } from "../../ui/FieldError";
import { Problem } from "../../ui/Problem";
import { ColumnChoice } from "./ColumnChoice";
import { EntryList } from "./EntryList";
import { FILE_KINDS } from "./files";
import { isEmpty, type ListDraft, MOST_PLANTED, NO_LIST } from "./listDraft";
import { SavedListChoice } from "./SavedListChoice";
import { SaveList } from "./SaveList";
import { SkippedLines } from "./SkippedLines";
import { type ListEditing, useListEditing } from "./useListEditing";
import "./lists.css";

type Props = {
  draft: ListDraft;
  onChange: (draft: ListDraft) => void;
  /** Words keep their own letters. */
  exact: boolean;
  fault?: string;
  /** For the page of one saved list, which does its own saving. */
  withoutSavedLists?: boolean;
};

const LABEL = "Your own words";

/** Takes a list that is typed, pasted, dropped or saved, and shows every word for editing. */
export function ListPicker({ draft, onChange, exact, fault, withoutSavedLists }: Props) {
  const id = useId();
  const editing = useListEditing(draft, onChange, exact);
  const { shown } = editing;
  const [isDropping, setDropping] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  function dragOver(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDropping(true);
  }

  function takeFile(event: { preventDefault(): void }, { files: [file] }: DataTransfer) {
    setDropping(false);
    if (!file) return;
    event.preventDefault();
    editing.readFile(file);
  }

  function clear() {
    editing.replace("Cleared the list", NO_LIST);
    box.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file input does the same by keyboard
    <div
      className="field list-picker"
      data-dropping={isDropping || undefined}
      onDragOver={dragOver}
      onDragLeave={() => setDropping(false)}
      onDrop={(event) => takeFile(event, event.dataTransfer)}
    >
      <label htmlFor={id}>{LABEL}</label>
      <textarea
        id={id}
        ref={box}
        className="input"
        rows={3}
        placeholder={
          draft.entries.length > 0
            ? "Type or paste more words"
            : "Type or paste a list, or drop its file here"
        }
        autoCapitalize="none"
        value={draft.text}
        onChange={(event) => editing.type(event.target.value)}
        onPaste={(event) => {
          // Word and Excel copy a picture of the text along with it.
          const { types, files } = event.clipboardData;
          if (files.length && !types.includes("text/plain")) takeFile(event, event.clipboardData);
        }}
      />
      <div className="row list-sources">
        <label className="button small list-upload">
          Upload a list
          <input
            type="file"
            className="spoken-only"
            accept={FILE_KINDS}
            onChange={({ target }) => {
              if (target.files?.[0]) editing.readFile(target.files[0]);
              target.value = "";
            }}
          />
        </label>
        {!withoutSavedLists && <SavedListChoice draft={draft} onChoose={editing.replace} />}
        {(!isEmpty(draft) || draft.skipped.length > 0) && (
          <Button look="small" onClick={clear}>
            Clear list
          </Button>
        )}
      </div>
      <Problem error={editing.error} />
      {fault && <FieldError label={LABEL} reason={fault} />}
      <p className="soft small list-count" aria-live="polite">
        {editing.isReading ? "Reading the list…" : summary(shown)}
      </p>
      {editing.table && <ColumnChoice table={editing.table} onChoose={editing.chooseColumn} />}
      <TooMany editing={editing} />
      {(shown.entries.length > 0 || shown.skipped.length > 0) && <EntryList editing={editing} />}
      <SkippedLines editing={editing} exact={exact} />
      <LastChange editing={editing} onGone={() => box.current?.focus()} />
      {!withoutSavedLists && shown.entries.length > 0 && (
        <SaveList draft={draft} shown={shown} onChange={onChange} />
      )}
    </div>
  );
}

function summary({ entries, skipped }: ListDraft): string {
  if (entries.length + skipped.length === 0) return "";
  const leftOut = skipped.length > 0 ? `, with ${skipped.length} left out` : "";
  const advice = entries.length > 0 ? " Choose a word to change it." : "";
  return `Read as ${count(entries.length, "word")}${leftOut}.${advice}`;
}

function TooMany({ editing }: { editing: ListEditing }) {
  if (editing.shown.entries.length <= MOST_PLANTED) return null;
  const cut = (list: ListDraft) => ({ ...list, entries: list.entries.slice(0, MOST_PLANTED) });
  return (
    <div className="row spread advice small">
      A grid takes {MOST_PLANTED} words at most.
      <Button look="small" onClick={() => editing.edit(`Kept the first ${MOST_PLANTED}`, cut)}>
        Keep the first {MOST_PLANTED}
      </Button>
    </div>
  );
}

function LastChange({ editing, onGone }: { editing: ListEditing; onGone: () => void }) {
  const line = useRef<HTMLDivElement>(null);
  function undo() {
    flushSync(editing.undo);
    if (!line.current?.querySelector("button")) onGone();
  }
  return (
    <div className="list-change soft small" ref={line}>
      <span aria-live="polite">{editing.lastChange}</span>
      {editing.lastChange && (
        <Button look="small" onClick={undo}>
          Undo
        </Button>
      )}
    </div>
  );
}
