import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { currentGame, invitationPath } from "../room/Invitation";
import { Problem } from "../ui/Problem";

export function LookUp({ onLookUp }: { onLookUp: (id: string) => void }) {
  const field = useId();
  const [typed, setTyped] = useState("");
  const asking = useMutation({ mutationFn: currentGame, onSuccess: (game) => onLookUp(game.id) });
  // A game's link ends in its id, and an invitation in its room's code.
  const id = /([a-z0-9]+)\W*$/.exec(typed.toLowerCase().replace(/[?#].*/, ""))?.[1];
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (!id) return;
        asking.reset();
        if (typed.toLowerCase().includes(invitationPath(id))) asking.mutate(id);
        else onLookUp(id);
      }}
    >
      <label htmlFor={field}>Game id</label>
      <div className="field-row">
        <input
          id={field}
          className="input"
          placeholder="An id or a link"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button" disabled={!id}>
          Look up
        </button>
      </div>
      <Problem error={asking.error} />
    </form>
  );
}
