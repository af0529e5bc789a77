import { useState } from "react";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import type { Entry } from "./entries";
import { InnerForm } from "./InnerForm";
import { faultOf } from "./listDraft";

type Props = { first: Entry; onDone: (entries: Entry[]) => void; onCancel: () => void };

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** One word and its clue. Commas part it into several, and nothing else is guessed. */
export function EntryEditor({ first, onDone, onCancel }: Props) {
  const [word, setWord] = useState(first.entry);
  const [clue, setClue] = useState(first.clue ?? "");
  const [fault, setFault] = useState<string>();

  function done() {
    const parts = word.split(",").map(tidy).filter(Boolean);
    const entries = parts.map((entry) => ({ entry, clue: tidy(clue) || undefined }));
    const found = (entries.length > 0 ? entries : [{ entry: "" }]).map(faultOf).find(Boolean);
    if (found) setFault(found);
    else onDone(entries);
  }

  return (
    <InnerForm onSubmit={done} onCancel={onCancel}>
      <Field label="Word" maxLength={100} autoFocus value={word} onChange={setWord} fault={fault} />
      <Field label="Clue" maxLength={200} placeholder="None" value={clue} onChange={setClue} />
      <div className="row">
        <Button look="small pine" onClick={done}>
          Done
        </Button>
        <Button look="small" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </InnerForm>
  );
}
