import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { LONGEST_NAME } from "../../player/NameForm";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { useAction } from "./useAction";

export function RenameForm({ player: { id, name, guest } }: { player: Schema<"PlayerDetails"> }) {
  const [typed, setTyped] = useState<string | null>(null);
  const acting = useAction();
  const wanted = typed?.trim();
  const changed = !!wanted && wanted !== name;
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (!changed) return;
        acting.mutate(
          () =>
            request("PUT", "/admin/players/{id}/name", { path: { id }, body: { name: wanted } }),
          { onSuccess: () => setTyped(null) },
        );
      }}
    >
      <Field
        label={t`Name`}
        hint={
          guest ? undefined : t`They sign in with their name, so a new one changes their sign-in.`
        }
        value={typed ?? name}
        maxLength={LONGEST_NAME}
        autoCapitalize="words"
        onChange={setTyped}
      >
        <Button type="submit" disabled={!changed || acting.isPending}>
          <Trans>Rename</Trans>
        </Button>
      </Field>
      <Problem error={acting.error} />
    </form>
  );
}
