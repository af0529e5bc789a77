import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../../api/types";
import type { TileNote } from "../../../board/Die";

export function tileNotes({ tiles }: Schema<"ClearView">): TileNote[][] {
  return tiles.map((row) =>
    row.map(({ start, through }) => ({
      left: start || undefined,
      right: through || undefined,
      spoken: through
        ? plural(through, {
            one: `In # word left, and starts ${start}`,
            other: `In # words left, and starts ${start}`,
          })
        : t({ message: "Used up", comment: "A tile that is in no word left to find" }),
      isFaded: through === 0,
    })),
  );
}

/** A screen reader needs no key, since each tile says what its counts mean. */
export function TileKey() {
  return (
    <p className="tile-key" aria-hidden="true">
      <span>
        <Trans comment="The tag shows the number 2">
          <b data-corner="left" /> words start here
        </Trans>
      </span>
      <span>
        <Trans comment="The tag shows the number 5">
          <b data-corner="right" /> words use this tile
        </Trans>
      </span>
    </p>
  );
}
