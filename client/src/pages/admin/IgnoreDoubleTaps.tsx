import { type MouseEvent, type ReactNode, useEffect, useState } from "react";

export const DOUBLE_TAP_MS = 400;

type Props = { className: string; children: ReactNode };

/**
 * Covers the spot where a button was tapped, for a moment. An action moves the page and brings up
 * Undo, so the second tap of a double tap could otherwise press another button.
 */
export function IgnoreDoubleTaps({ className, children }: Props) {
  const [spot, setSpot] = useState<{ left: number; top: number } | null>(null);
  useEffect(() => {
    if (!spot) return;
    const timer = setTimeout(() => setSpot(null), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [spot]);

  function cover({ target, detail, clientX, clientY }: MouseEvent) {
    const isByPointer = detail > 0;
    if (isByPointer && (target as Element).closest("button")) {
      setSpot({ left: clientX, top: clientY });
    }
  }

  return (
    <div className={className} onClickCapture={cover}>
      {children}
      {spot && <div className="double-tap-cover" style={spot} />}
    </div>
  );
}
