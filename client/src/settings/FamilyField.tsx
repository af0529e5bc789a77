import { useSite } from "../api/site";
import { Choice } from "../ui/Choice";
import type { FieldsProps } from "./binding";

export function FamilyField({ bind }: FieldsProps) {
  const forced = useSite()?.family;
  const family = bind("family");
  return (
    <Choice
      legend={forced ? "Rude words (set for this whole server)" : "Rude words"}
      choices={[
        ["", "Count if found"],
        ["yes", "Family: left out"],
      ]}
      disabled={forced}
      {...family}
      value={forced ? "yes" : family.value}
    />
  );
}
