import { percent } from "../lib/wording";
import { type NamedTally, percentFound, tallyText } from "./tallies";
import "../game/progress.css";
import "./results.css";

export function TallyBar({ whose, tally, withLength }: NamedTally & { withLength?: boolean }) {
  if (tally.total === 0) return null;

  return (
    <label className="progress">
      <span className="results-tally">
        <span>
          {/* Not a colon, since the text is a sentence that may begin with a capital. */}
          {whose && (
            <strong>
              <bdi>{whose}</bdi> ·{" "}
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
