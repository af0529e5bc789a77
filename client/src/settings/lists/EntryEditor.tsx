import { useState } from "react";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import type { Entry } from "./entries";
import { InnerForm } from "./InnerForm";
import { faultOf } from "./listDraft";

type Props = { first: Entry; onDone: (entry: Entry) => void; onCancel: () => void };

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** One word and its clue. What is typed here is taken as it is, with no guessing. */
export function EntryEditor({ first, onDone, onCancel }: Props) {
  const [word, setWord] = useState(first.entry);
  const [clue, setClue] = useState(first.clue ?? "");
  const [fault, setFault] = useState<string>();

  function done() {
    const entry = { entry: tidy(word), clue: tidy(clue) || undefined };
    const found = faultOf(entry);
    if (found) setFault(found);
    else onDone(entry);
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
