import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { Problem } from "../ui/Problem";
import { rename } from "./session";

export const LONGEST_NAME = 24;

type Props = {
  name: string;
  /** The player signs in with it, so half an edit must not be saved by leaving the field. */
  signsIn?: boolean;
};

export function NameForm({ name, signsIn }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useMutation({ mutationFn: rename, onSuccess: () => setTyped(null) });
  const wanted = typed?.trim();
  const changed = !!wanted && wanted !== name;

  function save() {
    if (changed && !saving.isPending) saving.mutate(wanted);
  }

  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <label htmlFor={id}>Your name</label>
      <div className="field-row">
        <input
          id={id}
          className="input"
          value={typed ?? name}
          placeholder="Choose a name"
          maxLength={LONGEST_NAME}
          autoComplete="nickname"
          onChange={(event) => setTyped(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={signsIn ? undefined : save}
        />
        <button type="submit" className="button" disabled={!changed}>
          Save
        </button>
      </div>
      <Problem error={saving.error} />
    </form>
  );
}
