import { memo } from "react";
import { figure } from "../lib/wording";

type Props = { label: string; value: number; isMain?: boolean };

export const Counter = memo(function Counter({ label, value, isMain }: Props) {
  return (
    <figure className="counter" aria-label={label} data-main={isMain || undefined}>
      {/* The key replays the animation at each new value. */}
      <strong key={value}>{figure(value)}</strong>
      <span className="soft" aria-hidden="true">
        {label}
      </span>
    </figure>
  );
});
