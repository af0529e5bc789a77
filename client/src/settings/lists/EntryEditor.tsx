import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      <Field
        label={t`Word`}
        maxLength={100}
        autoFocus
        value={word}
        onChange={setWord}
        fault={fault}
      />
      <Field
        label={t({ message: "Clue", comment: "A definition that is shown in place of a word" })}
        maxLength={200}
        placeholder={t({ message: "None", context: "no clue" })}
        value={clue}
        onChange={setClue}
      />
      <div className="row">
        <Button look="small pine" onClick={done}>
          <Trans context="finish editing">Done</Trans>
        </Button>
        <Button look="small" onClick={onCancel}>
          <Trans>Cancel</Trans>
        </Button>
      </div>
    </InnerForm>
  );
}
