import { type NamedTally, percent, tallyText } from "./tallies";
import "../game/progress.css";
import "./results.css";

export function TallyBar({ whose, tally, withLength }: NamedTally & { withLength?: boolean }) {
  if (tally.total === 0) return null;
  return (
    <label className="progress">
      <span className="results-tally">
        <span>
          {whose && (
            <strong>
              <bdi>{whose}</bdi>:{" "}
            </strong>
          )}
          {tallyText(tally, withLength)}
        </span>
        <strong>{percent(tally)}%</strong>
      </span>
      <progress value={tally.found} max={tally.total} />
    </label>
  );
}
