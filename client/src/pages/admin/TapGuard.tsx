import { type MouseEvent, type ReactNode, useEffect, useState } from "react";

export const DOUBLE_TAP_MS = 400;

type Props = { className: string; children: ReactNode };

/**
 * An action moves the text around it and brings up Undo, so a second tap could land on anything.
 * The spot where a button was tapped is therefore covered for a moment.
 */
export function TapGuard({ className, children }: Props) {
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
      {spot && <div className="tap-guard" style={spot} />}
    </div>
  );
}
