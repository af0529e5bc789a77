import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { currentGame } from "../../room/commands";
import { invitationPath } from "../../room/paths";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";

export function LookUp({ onLookUp }: { onLookUp: (id: string) => void }) {
  const [typed, setTyped] = useState("");
  const lookingUp = useMutation({
    mutationFn: currentGame,
    onSuccess: (game) => onLookUp(game.id),
  });
  // A game's link ends in its id, and an invitation in its room's code.
  const id = /([a-z0-9]+)\W*$/.exec(typed.toLowerCase().replace(/[?#].*/, ""))?.[1] ?? "";
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        lookingUp.reset();
        if (typed.toLowerCase().includes(invitationPath(id))) lookingUp.mutate(id);
        else onLookUp(id);
      }}
    >
      <Field
        label="Game id"
        placeholder="An id or a link"
        maxLength={200}
        value={typed}
        onChange={setTyped}
      >
        <Button type="submit" disabled={!id}>
          Look up
        </Button>
      </Field>
      <Problem error={lookingUp.error} />
    </form>
  );
}
