import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "./Button";
import { Field } from "./Field";
import { Problem } from "./Problem";

type Props = {
  label: string;
  name: string;
  maxLength: number;
  hint?: string;
  save: (name: string) => Promise<unknown>;
};

export function RenameForm({ name, save, ...field }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useMutation({ mutationFn: save, onSuccess: () => setTyped(null) });
  const wanted = typed?.trim();
  const changed = !!wanted && wanted !== name;
  const isSaved = saving.isSuccess && typed === null && saving.variables === name;
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (changed) saving.mutate(wanted);
      }}
    >
      <Field {...field} value={typed ?? name} autoCapitalize="sentences" onChange={setTyped}>
        <Button type="submit" disabled={!changed || saving.isPending}>
          {isSaved ? t`Saved` : t`Rename`}
        </Button>
      </Field>
      <Problem error={saving.error} />
    </form>
  );
}
