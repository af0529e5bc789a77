import { plural, t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { useHeldCards } from "./heldCards";
import type { Group } from "./queries";

export function NewCardsButton({ group }: { group: Group }) {
  const { renew } = useHeldCards(group.id);
  const renewing = useMutation({ mutationFn: () => renew(null) });
  return (
    <>
      <ConfirmButton
        label={t`New cards for all`}
        icon="turn"
        question={plural(
          { cards: group.roster_count },
          { one: "Replace # card?", other: "Replace # cards?" },
        )}
        warning={t`The old cards stop working, and every pupil is signed out. Their results stay.`}
        cancelLabel={t({ message: "Keep the old", context: "sign-in cards" })}
        answer={t`Make new cards`}
        onConfirm={() => renewing.mutate()}
      />
      <Problem error={renewing.error} />
    </>
  );
}
