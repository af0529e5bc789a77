import { t } from "@lingui/core/macro";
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
      legend={isFamilySite ? t`Rude words (set for this whole server)` : t`Rude words`}
      choices={[
        ["", t({ message: "Count if found", comment: "Rude words score if they are found" })],
        ["yes", t`Family: left out`],
      ]}
      disabled={forced}
      {...family}
      value={forced ? "yes" : family.value}
    />
  );
}
