import { useSite } from "../api/site";
import { isPupil, useMe } from "../player/session";
import { Choice } from "../ui/Choice";
import type { FieldsProps } from "./binding";

export function FamilyField({ bind }: FieldsProps) {
  const isFamilySite = useSite()?.family;
  const forced = isPupil(useMe()) || isFamilySite;
  const family = bind("family");
  return (
    <Choice
      legend={isFamilySite ? "Rude words (set for this whole server)" : "Rude words"}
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
