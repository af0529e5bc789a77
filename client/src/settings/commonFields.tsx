/** Fields that more than one mode or form uses. */

import { t } from "@lingui/core/macro";
import { Field } from "../ui/Field";
import type { Binding } from "./binding";

export function SecondsField(props: Binding & { label: string; placeholder: string }) {
  return <Field type="number" min={0} max={1800} {...props} />;
}

export function SeedField(props: Binding & { disabled?: boolean }) {
  return (
    <Field
      label={t({ message: "Seed", comment: "A text that decides which board is dealt" })}
      maxLength={64}
      placeholder={t`Any text`}
      {...props}
    />
  );
}

export function SeatsField(props: Binding & { placeholder: string }) {
  return (
    <Field
      label={t({ message: "Seats", comment: "How many players a room takes" })}
      type="number"
      min={2}
      max={200}
      {...props}
    />
  );
}
