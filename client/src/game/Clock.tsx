import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { memo, useEffect } from "react";
import { sounds } from "../lib/sound";
import { clockTime } from "../lib/wording";
import { useSecondsLeft } from "./time";
import "./clock.css";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;
/** A screen reader hears the time at these marks only. */
const SPOKEN_MARKS = [60, 30, 10];

export const Clock = memo(function Clock({
  deadline,
  seconds,
}: {
  deadline: number | null;
  seconds: number;
}) {
  const left = useSecondsLeft(deadline);

  useEffect(() => {
    if (left === 0) sounds.timeUp();
    else if (left !== null && left <= TICKING_SECONDS) sounds.tick();
  }, [left]);

  if (left === null)
    return (
      <div className="clock soft">
        <Trans>No clock</Trans>
      </div>
    );
  return (
    <div className="clock" data-hurry={left <= HURRY_SECONDS || undefined}>
      <span className="clock-face" role="timer" aria-label={t`Time left`}>
        {clockTime(left)}
      </span>
      <span className="clock-track">
        <span className="clock-fill" style={{ scale: `${left / seconds} 1` }} />
      </span>
      <span className="spoken-only" aria-live="polite">
        {SPOKEN_MARKS.includes(left) && spokenTime(left)}
      </span>
    </div>
  );
});

function spokenTime(seconds: number): string {
  const minutes = seconds / 60;
  return Number.isInteger(minutes)
    ? plural(minutes, { one: "# minute left", other: "# minutes left" })
    : plural(seconds, { one: "# second left", other: "# seconds left" });
}
