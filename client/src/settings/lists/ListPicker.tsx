import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type DragEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui/Button";
import { FieldError } from "../../ui/FieldError";
import { Problem } from "../../ui/Problem";
import { ColumnChoice } from "./ColumnChoice";
import { EntryList } from "./EntryList";
import { isEmpty, type ListDraft, MOST_PLANTED, NO_LIST } from "./listDraft";
import type { Letters } from "./reading";
import { SavedListChoice } from "./SavedListChoice";
import { SaveList } from "./SaveList";
import { SkippedLines } from "./SkippedLines";
import { UploadButton } from "./UploadButton";
import { type ListEditing, useListEditing } from "./useListEditing";
import "./lists.css";

type Props = {
  draft: ListDraft;
  onChange: (draft: ListDraft) => void;
  letters: Letters;
  fault?: string;
  /** For the page of one saved list, which does its own saving. */
  withoutSavedLists?: boolean;
};

const LABEL = t`Your own words`;

/** Takes a list that is typed, pasted, dropped or saved, and shows every word for editing. */
export function ListPicker({ draft, onChange, letters, fault, withoutSavedLists }: Props) {
  const id = useId();
  const editing = useListEditing(draft, (next) => onChange({ ...next, wasEdited: true }), letters);
  const { shown, textReading } = editing;
  const [isDropping, setDropping] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);

  // A reading comes a moment after the typing, when the focus may be in a field that it pushes down.
  useLayoutEffect(() => {
    if (textReading && box.current) revealFocusBelow(box.current);
  }, [textReading]);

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
    editing.replace(t`Cleared the list`, NO_LIST);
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
            ? t`Type or paste more words`
            : t`Type or paste a list, or drop its file here`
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
        <UploadButton look="small" onChoose={editing.readFile} />
        {!withoutSavedLists && <SavedListChoice draft={draft} onChoose={editing.replace} />}
        {(!isEmpty(draft) || draft.skipped.length > 0) && (
          <Button look="small" onClick={clear}>
            <Trans>Clear list</Trans>
          </Button>
        )}
      </div>
      <Problem error={editing.error} />
      {fault && <FieldError label={LABEL} reason={fault} />}
      <p className="soft small list-count" aria-live="polite">
        {editing.isReading ? t`Reading the list…` : summary(shown)}
      </p>
      {editing.table && <ColumnChoice table={editing.table} onChoose={editing.chooseColumn} />}
      <TooMany editing={editing} />
      {(shown.entries.length > 0 || shown.skipped.length > 0) && <EntryList editing={editing} />}
      <SkippedLines editing={editing} letters={letters} />
      <LastChange editing={editing} onGone={() => box.current?.focus()} />
      {!withoutSavedLists && shown.entries.length > 0 && (
        <SaveList draft={draft} shown={shown} onChange={onChange} />
      )}
    </div>
  );
}

function revealFocusBelow(element: Element) {
  const focus = document.querySelector(":focus-visible");
  if (focus && element.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING) {
    focus.scrollIntoView({ block: "nearest" });
  }
}

function summary({ entries, skipped }: ListDraft): string {
  const [words, leftOut] = [entries.length, skipped.length];
  if (words + leftOut === 0) return "";
  const read =
    leftOut > 0
      ? t`Read as ${plural(words, { one: "# word", other: "# words" })}, with ${plural(leftOut, { one: "# left out", other: "# left out" })}.`
      : plural(words, { one: "Read as # word.", other: "Read as # words." });
  return words > 0 ? `${read} ${t`Choose a word to change it.`}` : read;
}

function TooMany({ editing }: { editing: ListEditing }) {
  if (editing.shown.entries.length <= MOST_PLANTED) return null;
  const most = MOST_PLANTED;
  const cut = (list: ListDraft) => ({ ...list, entries: list.entries.slice(0, most) });
  const kept = plural(most, { one: "Kept the first #", other: "Kept the first #" });
  return (
    <div className="row spread advice small">
      <Plural
        value={most}
        one="A grid takes # word at most."
        other="A grid takes # words at most."
      />
      <Button look="small" onClick={() => editing.edit(kept, cut)}>
        <Plural value={most} one="Keep the first #" other="Keep the first #" />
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
          <Trans>Undo</Trans>
        </Button>
      )}
    </div>
  );
}
