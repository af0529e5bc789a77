import { type CSSProperties, memo } from "react";
import { BLOCKED, placeName } from "./geometry";

type Props = {
  tile: string;
  /** Where the die lies on screen, which is not its cell once the board is turned. */
  row: number;
  column: number;
  /** Its position in the trail, or -1. */
  step: number;
  /** From 0 to 100. */
  heat?: number;
  isTabStop: boolean;
  isButton: boolean;
};

export function tileName(tile: string): string {
  return tile === BLOCKED ? "Blocked" : tile.charAt(0).toUpperCase() + tile.slice(1);
}

/** Memoized, so that a drag redraws only the die that changed. */
export const Die = memo(function Die(props: Props) {
  const { tile, row, column, step, heat, isTabStop, isButton } = props;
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
  if (!isButton) return <span {...shared}>{face}</span>;
  return (
    <button
      {...shared}
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={`${tileName(tile)}, ${placeName([row, column])}`}
      aria-pressed={step >= 0}
    >
      {face}
    </button>
  );
});
