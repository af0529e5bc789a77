import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fieldAtFault, Refusal } from "../api/http";
import { Problem } from "../ui/Problem";

export type Entries = Record<string, string>;
/** Why the server refused a field, by the server's name for it. */
type Faults = Partial<Entries>;

type Props<Answer> = {
  action: string;
  look?: string;
  send: (entries: Entries) => Promise<Answer>;
  onDone?: (answer: Answer) => void;
  children: (faults: Faults) => ReactNode;
};

/** The fields are read when the form is sent, since a password manager may fill them unheard. */
export function AccountForm<Answer>({
  action,
  look = "primary large",
  send,
  onDone,
  children,
}: Props<Answer>) {
  // No password stays in the cache once the form has gone.
  const sending = useMutation({
    mutationFn: send,
    onSuccess: (answer) => onDone?.(answer),
    gcTime: 0,
  });
  const faults = faultsOf(sending.error);
  return (
    <form
      className="stack"
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        if (sending.isPending) return;
        sending.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Entries);
      }}
    >
      {children(faults ?? {})}
      {!faults && <Problem error={sending.error} />}
      <button type="submit" className={`button ${look}`} aria-disabled={sending.isPending}>
        {action}
      </button>
    </form>
  );
}

function faultsOf(error: Error | null): Faults | null {
  if (!(error instanceof Refusal)) return null;
  if (error.code === "name_taken") return { name: "an account already has this one." };
  if (error.code === "wrong_password") return { current_password: "that is not the right one." };
  const fault = fieldAtFault(error);
  return fault && { [fault.name]: fault.reason };
}
