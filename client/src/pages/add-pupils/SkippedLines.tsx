import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Button } from "../../ui/Button";
import type { Roster } from "./roster";

type Line = Roster["skipped"][number];
type Props = { lines: Line[]; onTakeBack: (line: Line) => void };

/** The lines that gave no name, each with its reason and a way to take it back. */
export function SkippedLines({ lines, onTakeBack }: Props) {
  if (lines.length === 0) return null;
  return (
    <details className="fold">
      <summary>
        {plural({ lines: lines.length }, { one: "# line left out", other: "# lines left out" })}
      </summary>
      <ul
        className="stack small"
        aria-label={t({ message: "Left out", comment: "The lines of a list that gave no word" })}
      >
        {lines.map((line) => (
          <li key={`${line.line} ${line.entry}`} className="group-line">
            <Reason line={line} />
            <Button
              aria-label={t({
                message: `Take back ${{ text: line.entry }}`,
                comment: "Puts a line that was left out into the list",
              })}
              onClick={() => onTakeBack(line)}
            >
              <Trans comment="Puts a line that was left out into the list">Take back</Trans>
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Reason({ line }: { line: Line }) {
  const entry = <bdi>{line.entry}</bdi>;
  const reason = <span className="soft">{line.reason}</span>;
  return (
    <p>
      <Trans>
        “{entry}”: {reason}
      </Trans>
    </p>
  );
}
