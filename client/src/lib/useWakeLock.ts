import { useEffect } from "react";

/** Keeps the screen on while `isWanted`. Plain http, Safari 15 and a low battery do not allow it. */
export function useWakeLock(isWanted = true) {
  useEffect(() => {
    if (!isWanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | null = null;

    function hold() {
      if (lock || document.hidden) return;
      const forget = () => (lock = null);
      lock = navigator.wakeLock.request("screen").then((held) => {
        held.onrelease = forget;
        return held;
      }, forget);
    }

    // A hidden tab loses its lock, and a browser that refused one may grant it after a tap.
    const chances = ["visibilitychange", "pointerup"];
    for (const chance of chances) document.addEventListener(chance, hold);
    hold();
    return () => {
      for (const chance of chances) document.removeEventListener(chance, hold);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
