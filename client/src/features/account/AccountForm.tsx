import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { refusedField } from "../../api/errors";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";

/** Why the server refused a field, by the server's name for it. */
type Faults = Partial<Record<string, string>>;

type Props<Entries, Answer> = {
  action: string;
  look?: string;
  /** Gets the text of each field, by the field's `name`. */
  send: (entries: Entries) => Promise<Answer>;
  onDone?: (answer: Answer) => void;
  children: (faults: Faults) => ReactNode;
};

/** Reads the fields on submit, since a password manager may fill them without firing events. */
export function AccountForm<Entries, Answer>({
  action,
  look = "primary large",
  send,
  onDone,
  children,
}: Props<Entries, Answer>) {
  // No password stays in the cache once the form has gone.
  const sending = useMutation({
    mutationFn: send,
    onSuccess: (answer) => onDone?.(answer),
    gcTime: 0,
  });
  const fault = refusedField(sending.error);
  return (
    <form
      className="stack"
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        sending.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Entries);
      }}
    >
      {children(fault ? { [fault.name]: fault.reason } : {})}
      {!fault && <Problem error={sending.error} />}
      <Button type="submit" look={look} disabled={sending.isPending}>
        {action}
      </Button>
    </form>
  );
}
