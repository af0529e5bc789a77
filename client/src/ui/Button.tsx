import type { ComponentProps } from "react";

type Props = ComponentProps<"button"> & { look?: string };

/** Uses `aria-disabled`, because a natively disabled button loses the focus. */
export function Button({ look = "", disabled, onClick, ...button }: Props) {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...button}
    />
  );
}
