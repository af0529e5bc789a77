import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSecondsLeft } from "../../game/time";
import { clockTime } from "../../lib/wording";
import type { Live } from "./useLive";
import "./live-countdown.css";

export function LiveCountdown({ live }: { live: Live }) {
  const left = useSecondsLeft(live.deadline) ?? 0;
  const endsIn = t({ message: "This round ends in", comment: "The spoken name of a timer" });
  const nextIn = t({ message: "Next round in", comment: "The spoken name of a timer" });
  const time = clockTime(left);
  return (
    <p className="live-countdown">
      {live.phase === "playing" ? (
        <Trans>
          This round ends in{" "}
          <strong role="timer" aria-label={endsIn}>
            {time}
          </strong>
        </Trans>
      ) : (
        <Trans>
          Next round in{" "}
          <strong role="timer" aria-label={nextIn}>
            {time}
          </strong>
        </Trans>
      )}
    </p>
  );
}
