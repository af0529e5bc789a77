import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Problem } from "../ui/Problem";
import { rename } from "./session";

export const LONGEST_NAME = 24;

type Props = {
  name: string;
  /** If so, leaving the field does not save: a half-edited name would change the sign-in. */
  isSignInName?: boolean;
};

export function NameForm({ name, isSignInName }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useMutation({ mutationFn: rename, onSuccess: () => setTyped(null) });
  const wanted = typed?.trim();
  const changed = !!wanted && wanted !== name;

  function save() {
    if (changed && !saving.isPending) saving.mutate(wanted);
  }

  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <Field
        label={t`Your name`}
        value={typed ?? name}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        autoCapitalize="words"
        onChange={setTyped}
        onFocus={(event) => event.target.select()}
        onBlur={isSignInName ? undefined : save}
      >
        <Button type="submit" disabled={!changed}>
          <Trans>Save</Trans>
        </Button>
      </Field>
      <Problem error={saving.error} />
    </form>
  );
}
