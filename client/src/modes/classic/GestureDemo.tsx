import type { CSSProperties } from "react";
import "./gesture-demo.css";

/** A finger traces four little dice. They are not the board's, so nothing is given away. */
export function GestureDemo({ isStraight }: { isStraight: boolean }) {
  return (
    <div className="gesture-demo" data-straight={isStraight || undefined}>
      <span className="gesture-dice" aria-hidden="true">
        {[..."WORD"].map((letter, step) => (
          <span key={letter} data-letter={letter} style={{ "--step": step } as CSSProperties} />
        ))}
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 3.5a2 2 0 0 1 4 0V10l6.5 1.3a3 3 0 0 1 2.4 3.4L20 20a3.5 3.5 0 0 1-3.4 3H11a4 4 0 0 1-3.2-1.6L3.4 15.5a1.9 1.9 0 0 1 2.9-2.4L8 15z" />
        </svg>
      </span>
      <p>
        <strong>Drag</strong> through letters {isStraight ? "in a line" : "that touch"} to spell a
        word
      </p>
    </div>
  );
}
