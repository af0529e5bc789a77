import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui/Button";
import { EntryEditor } from "./EntryEditor";
import type { Entry } from "./entries";
import { readSource } from "./files";
import { type ListDraft, quoted, type SkippedLine, withEntries, withoutLine } from "./listDraft";
import { type Letters, READING } from "./reading";
import type { ListEditing } from "./useListEditing";

type Props = { editing: ListEditing; letters: Letters };

/** The lines that gave no word, each with its reason and a way to take it back. */
export function SkippedLines({ editing: { shown, edit }, letters }: Props) {
  const [open, setOpen] = useState<SkippedLine | null>(null);
  const root = useRef<HTMLUListElement>(null);

  function finish(change?: () => void) {
    const picker = root.current?.parentElement;
    flushSync(() => {
      change?.();
      setOpen(null);
    });
    picker?.querySelector<HTMLElement>(".list-skipped button, .list-change button")?.focus();
  }

  function takeBack(line: SkippedLine, entries: Entry[]) {
    const change = (list: ListDraft) => withEntries(withoutLine(list, line), null, entries);
    finish(() => edit(t`Added ${{ words: quoted(entries) }}`, change));
  }

  // Read by itself, a line is not taken for a title. If it still gives no word, it needs fixing.
  const rereading = useMutation({
    mutationKey: READING,
    mutationFn: ({ entry }: SkippedLine) => readSource(entry, letters),
    onSettled(reading, _, line) {
      if (reading?.words.length) takeBack(line, reading.words);
      else setOpen(line);
    },
  });

  if (shown.skipped.length === 0) return null;
  return (
    <ul
      className="list-skipped small"
      aria-label={t({ message: "Left out", comment: "The lines of a list that gave no word" })}
      ref={root}
    >
      {shown.skipped.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line may hold the same entry twice
        <li key={index} className="list-line">
          <Reason line={line} />
          {line.line === open?.line && line.entry === open.entry ? (
            <EntryEditor
              first={{ entry: line.entry }}
              onDone={(entries) => takeBack(line, entries)}
              onCancel={() => finish()}
            />
          ) : (
            <Button
              look="small"
              aria-label={t({
                message: `Take back ${{ text: line.entry }}`,
                comment: "Puts a line that was left out into the list",
              })}
              disabled={rereading.isPending}
              onClick={() => rereading.mutate(line)}
            >
              <Trans comment="Puts a line that was left out into the list">Take back</Trans>
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Reason({ line: { line, entry, reason } }: { line: SkippedLine }) {
  const text = <bdi>{entry}</bdi>;
  return (
    <p>
      <Trans>
        Line {line}, “{text}”:
      </Trans>{" "}
      <span className="soft">{reason}</span>
    </p>
  );
}
