import { Trans } from "@lingui/react/macro";
import { percent } from "../lib/wording";
import { type NamedTally, percent as percentFound, tallyText } from "./tallies";
import "../game/progress.css";
import "./results.css";

export function TallyBar({ whose, tally, withLength }: NamedTally & { withLength?: boolean }) {
  if (tally.total === 0) return null;
  const name = <bdi>{whose}</bdi>;
  return (
    <label className="progress">
      <span className="results-tally">
        <span>
          {whose && (
            <strong>
              <Trans comment="Before what this player found">{name}:</Trans>{" "}
            </strong>
          )}
          {tallyText(tally, withLength)}
        </span>
        <strong>{percent(percentFound(tally) / 100)}</strong>
      </span>
      <progress value={tally.found} max={tally.total} />
    </label>
  );
}
