import type { CSSProperties } from "react";
import { BLOCKED, type Cell } from "./geometry";

type Props = {
  tile: string;
  /** Where the die lies on screen. */
  place: Cell;
  /** Its position in the trail, or -1. */
  step: number;
  isTabStop: boolean;
  onChoose?: () => void;
};

export function tileName(tile: string): string {
  return tile === BLOCKED ? "Blocked" : tile.charAt(0).toUpperCase() + tile.slice(1);
}

export function Die({ tile, place: [row, column], step, isTabStop, onChoose }: Props) {
  const shared = {
    className: "die",
    style: { "--wave": row + column, "--step": step } as CSSProperties,
    "data-step": step >= 0 ? step + 1 : undefined,
    "data-blocked": tile === BLOCKED || undefined,
    "data-wide": tile.length > 1 || undefined,
  };
  const face = <span className="die-face">{tile !== BLOCKED && tileName(tile)}</span>;
  if (!onChoose) return <span {...shared}>{face}</span>;
  return (
    <button
      {...shared}
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={`${tileName(tile)}, row ${row + 1}, column ${column + 1}`}
      aria-pressed={step >= 0}
      // Pointers are handled by the grid. A click with no count is a key or a screen reader.
      onClick={(event) => event.detail === 0 && onChoose()}
    >
      {face}
    </button>
  );
}
