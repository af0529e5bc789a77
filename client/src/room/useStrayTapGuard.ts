import { useEffect, useLayoutEffect, useRef } from "react";

/** Somebody who touched the board this recently is probably about to again. */
const STILL_TAPPING_MS = 1500;
const IGNORED_MS = 900;

/** When the clock ends a round, a tap meant for a tile must not press what has taken its place. */
export function useStrayTapGuard(isFinished: boolean) {
  const lastTap = useRef(-Infinity);

  useEffect(() => {
    function note({ target, timeStamp }: PointerEvent) {
      lastTap.current = (target as Element).closest(".table-board") ? timeStamp : -Infinity;
    }
    document.addEventListener("pointerdown", note);
    return () => document.removeEventListener("pointerdown", note);
  }, []);

  useLayoutEffect(() => {
    if (!isFinished || performance.now() - lastTap.current > STILL_TAPPING_MS) return;
    const allow = () => document.body.style.removeProperty("pointer-events");
    document.body.style.pointerEvents = "none";
    const timer = setTimeout(allow, IGNORED_MS);
    return () => {
      clearTimeout(timer);
      allow();
    };
  }, [isFinished]);
}
