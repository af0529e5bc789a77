import { useEffect, useRef, useState } from "react";
import { vibrate } from "../lib/motion";
import { sounds } from "../lib/sound";
import "./announcement.css";

const SHOWN_MS = 2400;

/** Shows `text` for a moment each time that `level` rises, and so never again after a reload. */
export function Announcement({ level, text }: { level: number; text: string }) {
  const known = useRef(level);
  const [shownLevel, setShownLevel] = useState<number | null>(null);

  useEffect(() => {
    const hasRisen = level > known.current;
    known.current = level;
    setShownLevel(hasRisen ? level : null);
    if (!hasRisen) return;
    sounds.milestone();
    vibrate(30, 50, 30, 50, 90);
    const timer = setTimeout(() => setShownLevel(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [level]);

  return (
    <div className="announcement" aria-live="polite">
      {shownLevel === level && <p key={level}>{text}</p>}
    </div>
  );
}
