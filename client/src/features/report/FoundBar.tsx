import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import "../../game/progress.css";
import "./report.css";

export function foundBy(finders: number, players: number): string {
  return finders === 0
    ? t`nobody found it`
    : plural(finders, { one: `found by # of ${players}`, other: `found by # of ${players}` });
}

type Props = { finders: number; players: number; children: ReactNode };

/** A word, with how many of the players found it. */
export function FoundBar({ finders, players, children }: Props) {
  return (
    <label className="progress found-bar">
      <span className="row spread">
        <span>{children}</span> <span className="soft">{foundBy(finders, players)}</span>
      </span>
      <progress value={finders} max={players} />
    </label>
  );
}
