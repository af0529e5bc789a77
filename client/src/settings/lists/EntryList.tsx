import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { EntryEditor } from "./EntryEditor";
import { type Entry, spellingOf } from "./entries";
import { quoted, withEntries } from "./listDraft";
import type { ListEditing } from "./useListEditing";

/** Stands for the word that is being added. No word is spelled so. */
const NEW = "+";

/** Every word of the list, to fix or to drop. */
export function EntryList({ editing: { shown, edit } }: { editing: ListEditing }) {
  const [open, setOpen] = useState<string | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const { entries } = shown;

  /** The control that was used goes away, so the focus moves to the word now in its place. */
  function finish(index: number, change?: () => void) {
    flushSync(() => {
      change?.();
      setOpen(null);
    });
    const stops = [...(root.current?.querySelectorAll<HTMLElement>("[data-stop]") ?? [])];
    (stops[index] ?? stops.at(-1))?.focus();
  }

  function put(old: Entry | null, next: Entry[]) {
    const label = changeLabel(old, next);
    return () => edit(label, (list) => withEntries(list, old, next));
  }

  return (
    <div className="stack list-preview" ref={root}>
      <ul
        className="list-entries"
        aria-label={t({
          message: "As read",
          comment: "The words of a list, as they were understood",
        })}
        data-rows={entries.some(({ clue }) => clue) || undefined}
      >
        {entries.map((entry, index) => {
          const spelling = spellingOf(entry);
          // A line that was read as several words has its note once, under the last.
          const hasNote = entry.note && entry.note !== entries[index + 1]?.note;
          return spelling === open ? (
            <li key={spelling} data-wide>
              <EntryEditor
                first={entry}
                onDone={(next) => finish(index, put(entry, next))}
                onCancel={() => finish(index)}
              />
            </li>
          ) : (
            <li key={spelling} data-wide={hasNote || undefined}>
              <div className="list-entry" data-doubtful={entry.note ? true : undefined}>
                <button type="button" data-stop onClick={() => setOpen(spelling)}>
                  <bdi className="list-word">{entry.entry}</bdi>{" "}
                  {entry.clue && <bdi className="list-clue soft small">{entry.clue}</bdi>}
                </button>
                <button
                  type="button"
                  className="icon-button"
                  aria-label={t({
                    message: `Drop ${{ word: entry.entry }}`,
                    comment: "Takes a word off a list",
                  })}
                  onClick={() => finish(index, put(entry, []))}
                >
                  <Icon name="cross" />
                </button>
              </div>
              {hasNote && <p className="list-note small">{entry.note}</p>}
            </li>
          );
        })}
      </ul>
      {open === NEW ? (
        <EntryEditor
          first={{ entry: "" }}
          onDone={(next) => finish(Infinity, put(null, next))}
          onCancel={() => finish(Infinity)}
        />
      ) : (
        <div>
          <Button look="small" data-stop onClick={() => setOpen(NEW)}>
            <Icon name="plus" />
            <Trans>Add a word</Trans>
          </Button>
        </div>
      )}
    </div>
  );
}

function changeLabel(old: Entry | null, next: Entry[]): string {
  if (!old) return t`Added ${{ words: quoted(next) }}`;
  const word = quoted([old]);
  return next.length > 0 ? t`Changed ${word}` : t`Dropped ${word}`;
}
