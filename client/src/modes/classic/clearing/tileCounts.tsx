import type { Schema } from "../../../api/types";
import type { TileNote } from "../../../board/Die";
import { count } from "../../../lib/wording";

export function tileNotes({ tiles }: Schema<"ClearView">): TileNote[][] {
  return tiles.map((row) =>
    row.map(({ start, through }) => ({
      left: start || undefined,
      right: through || undefined,
      spoken: through ? `In ${count(through, "word")} left, and starts ${start}` : "Used up",
      isFaded: through === 0,
    })),
  );
}

/** A screen reader needs no key, since each tile says what its counts mean. */
export function TileKey() {
  return (
    <p className="tile-key" aria-hidden="true">
      <span>
        <b data-corner="left" /> words start here
      </span>
      <span>
        <b data-corner="right" /> words use this tile
      </span>
    </p>
  );
}
