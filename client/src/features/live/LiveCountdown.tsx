import { useSecondsLeft } from "../../game/time";
import { clockTime } from "../../lib/wording";
import type { Live } from "./useLive";
import "./live-countdown.css";

export function LiveCountdown({ live }: { live: Live }) {
  const left = useSecondsLeft(live.deadline) ?? 0;
  const label = live.phase === "playing" ? "This round ends in" : "Next round in";
  return (
    <p className="live-countdown">
      {label}{" "}
      <strong role="timer" aria-label={label}>
        {clockTime(left)}
      </strong>
    </p>
  );
}
