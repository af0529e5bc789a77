import { useId, useState } from "react";

export function LookUp({ onLookUp }: { onLookUp: (id: string) => void }) {
  const field = useId();
  const [typed, setTyped] = useState("");
  // A game's link ends in its id, so either may be pasted.
  const id = /([a-z0-9]+)\W*$/.exec(typed.toLowerCase().replace(/[?#].*/, ""))?.[1];
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (id) onLookUp(id);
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
    </form>
  );
}
