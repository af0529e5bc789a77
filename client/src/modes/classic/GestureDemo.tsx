import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties } from "react";
import "./gesture-demo.css";

const WORD = t({
  message: "WORD",
  context: "on dice",
  comment: "Spelt on four dice: any word of exactly four capitals",
});

/** A finger traces four little dice. They are not the board's, so nothing is given away. */
export function GestureDemo({ isStraight }: { isStraight: boolean }) {
  return (
    <div className="gesture-demo" data-straight={isStraight || undefined}>
      <span className="gesture-dice" aria-hidden="true">
        {[...WORD].map((letter, step) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a word may have a letter twice
          <span key={step} data-letter={letter} style={{ "--step": step } as CSSProperties} />
        ))}
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 3.5a2 2 0 0 1 4 0V10l6.5 1.3a3 3 0 0 1 2.4 3.4L20 20a3.5 3.5 0 0 1-3.4 3H11a4 4 0 0 1-3.2-1.6L3.4 15.5a1.9 1.9 0 0 1 2.9-2.4L8 15z" />
        </svg>
      </span>
      <p>
        {isStraight ? (
          <Trans>
            <strong>Drag</strong> through letters in a line to spell a word
          </Trans>
        ) : (
          <Trans>
            <strong>Drag</strong> through letters that touch to spell a word
          </Trans>
        )}
      </p>
    </div>
  );
}
