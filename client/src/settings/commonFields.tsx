/** Fields that more than one mode or form uses. */

import { Field } from "../ui/Field";
import type { Binding } from "./binding";

export function SecondsField(props: Binding & { label: string; placeholder: string }) {
  return <Field type="number" min={0} max={1800} {...props} />;
}

export function SeedField(props: Binding & { disabled?: boolean }) {
  return <Field label="Seed" maxLength={64} placeholder="Any text" {...props} />;
}

export function SeatsField(props: Binding & { placeholder: string }) {
  return <Field label="Seats" type="number" min={2} max={200} {...props} />;
}
