import { useSite } from "../ui/site";
import type { FieldsProps } from "./binding";
import { Choice } from "./Choice";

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
