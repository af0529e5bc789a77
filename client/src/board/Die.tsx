import { t } from "@lingui/core/macro";
import { type CSSProperties, memo, useId } from "react";
import { BLOCKED, placeName } from "./geometry";

/** Figures for a die's lower corners, and what a screen reader says for them. */
export type TileNote = { left?: number; right?: number; spoken: string; isFaded: boolean };

type Props = {
  tile: string;
  /** Where the die lies on screen, which is not its cell once the board is turned. */
  row: number;
  column: number;
  note?: TileNote;
  /** From 0 to 100. */
  heat?: number;
  isTabStop: boolean;
  isButton: boolean;
};

export function tileName(tile: string): string {
  if (tile === BLOCKED)
    return t({ message: "Blocked", context: "tile", comment: "A tile with no letter" });
  return tile.charAt(0).toUpperCase() + tile.slice(1);
}

/** A die at rest. `drawTrail` lights it up. */
export const Die = memo(function Die(props: Props) {
  const { tile, row, column, note, heat, isTabStop, isButton } = props;
  const noteId = useId();
  const shared = {
    className: "die",
    style: {
      "--wave": row + column,
      "--warmth": heat ? `${heat}%` : undefined,
    } as CSSProperties,
    "data-faded": note?.isFaded || undefined,
    "data-blocked": tile === BLOCKED || undefined,
    "data-wide": tile.length > 1 || undefined,
  };
  const face = (
    <span className="die-face" data-left={note?.left} data-right={note?.right}>
      {tile !== BLOCKED && tileName(tile)}
    </span>
  );
  if (!isButton) return <span {...shared}>{face}</span>;
  return (
    <button
      {...shared}
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      aria-label={`${tileName(tile)}, ${placeName([row, column])}`}
      aria-describedby={note && noteId}
      aria-pressed={false}
    >
      {face}
      {note && (
        <span id={noteId} hidden>
          {note.spoken}
        </span>
      )}
    </button>
  );
});
