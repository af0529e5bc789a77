import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { useGroupChange } from "./queries";

type Props = {
  label: string;
  name: string;
  maxLength: number;
  save: (name: string) => Promise<unknown>;
};

/** Renames a group, a pupil or an assignment. */
export function NameEditor({ label, name, maxLength, save }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useGroupChange(save);
  const wanted = typed?.trim();
  const changed = !!wanted && wanted !== name;
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (changed) saving.mutate(wanted, { onSuccess: () => setTyped(null) });
      }}
    >
      <Field
        label={label}
        value={typed ?? name}
        maxLength={maxLength}
        autoCapitalize="sentences"
        onChange={setTyped}
      >
        <Button type="submit" disabled={!changed || saving.isPending}>
          {saving.isSuccess && typed === null ? t`Saved` : t`Rename`}
        </Button>
      </Field>
      <Problem error={saving.error} />
    </form>
  );
}
