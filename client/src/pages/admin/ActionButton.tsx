import type { ComponentProps } from "react";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { type Send, useAction } from "./useAction";

type Props = ComponentProps<typeof Button> & { send: Send };

/** Acts at once, since every action can be undone. */
export function ActionButton({ send, disabled, ...button }: Props) {
  const acting = useAction();
  return (
    <>
      <Button
        {...button}
        disabled={disabled || acting.isPending}
        onClick={() => acting.mutate(send)}
      />
      {!disabled && <Problem error={acting.error} />}
    </>
  );
}
