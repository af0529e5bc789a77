import type { CSSProperties, MouseEventHandler } from "react";
import { BLOCKED, type Cell, placeName } from "./geometry";

type Props = {
  tile: string;
  /** Where the die lies on screen. */
  place: Cell;
  /** Its position in the trail, or -1. */
  step: number;
  /** From 0 to 100. */
  heat?: number;
  isTabStop: boolean;
  onClick?: MouseEventHandler;
};

export function tileName(tile: string): string {
  return tile === BLOCKED ? "Blocked" : tile.charAt(0).toUpperCase() + tile.slice(1);
}

export function Die({ tile, place: [row, column], step, heat, isTabStop, onClick }: Props) {
  const shared = {
    className: "die",
    style: {
      "--wave": row + column,
      "--step": step,
      "--warmth": heat ? `${heat}%` : undefined,
    } as CSSProperties,
    "data-step": step >= 0 ? step + 1 : undefined,
    "data-blocked": tile === BLOCKED || undefined,
    "data-wide": tile.length > 1 || undefined,
  };
  const face = <span className="die-face">{tile !== BLOCKED && tileName(tile)}</span>;
  if (!onClick) return <span {...shared}>{face}</span>;
  return (
    <button
      {...shared}
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={`${tileName(tile)}, ${placeName([row, column])}`}
      aria-pressed={step >= 0}
      onClick={onClick}
    >
      {face}
    </button>
  );
}
