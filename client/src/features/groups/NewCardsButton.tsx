import { useMutation } from "@tanstack/react-query";
import { count } from "../../lib/wording";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { useHeldCards } from "./newCards";
import type { Group } from "./queries";

export function NewCardsButton({ group }: { group: Group }) {
  const { renew } = useHeldCards(group.id);
  const renewing = useMutation({ mutationFn: () => renew(null) });
  return (
    <>
      <ConfirmButton
        label="New cards for all"
        icon="turn"
        question={`Replace ${count(group.roster_count, "card")}?`}
        warning="The old cards stop working, and every pupil is signed out. Their results stay."
        cancelLabel="Keep the old"
        answer="Make new cards"
        onConfirm={() => renewing.mutate()}
      />
      <Problem error={renewing.error} />
    </>
  );
}
