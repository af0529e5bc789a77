import { t } from "@lingui/core/macro";
import { type CSSProperties, useLayoutEffect, useMemo, useRef } from "react";
import { layOut, type Path, placeName, stepOf, type Tiles, tileAt } from "../../board/geometry";
import { type Gesture, tap, useDrag } from "../../board/useDrag";
import { inCase } from "../../game/letters";
import { measureWidth } from "../../lib/measureWidth";
import { useArrowKeys } from "../../lib/useArrowKeys";
import { type Capsule, Capsules } from "./Capsules";
import { snap } from "./lines";
import "./grid.css";

type Props = {
  tiles: Tiles;
  capsules: Capsule[];
  /** The line being marked or looked at. */
  chosen?: Path;
  /** The letters are big, so a finger scrolls the grid and marks a word by tapping. */
  zoomed?: boolean;
  lowerCase?: boolean;
  /** Without it the grid is not interactive. */
  onGesture?: (gesture: Gesture) => void;
};

/** A sheet of letters in the tray, with capsules round its words. */
export function Grid({
  tiles,
  capsules,
  chosen = [],
  zoomed,
  lowerCase = false,
  onGesture,
}: Props) {
  const size = tiles.length;
  const layout = useMemo(() => layOut(tiles, 0), [tiles]);
  const drag = useDrag(
    layout,
    (gesture) => onGesture?.(gesture),
    (_, pointer, origin) => [snap(origin, pointer, size)],
  );
  const { tabStop, onKeyDown } = useArrowKeys(size, size);
  const behaviour = onGesture
    ? { role: "group", "aria-label": t`Board`, onKeyDown, ...(!zoomed && drag) }
    : {
        role: "img",
        "aria-label": t`Board: ${{ letters: tiles.map((row) => row.join(" ")).join(", ") }}`,
      };

  const sheet = useRef<HTMLDivElement>(null);

  // Zooming closes in on the letter that was tapped.
  useLayoutEffect(() => {
    const frame = sheet.current;
    const letter = zoomed && frame?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (!frame || !letter) return;
    const middle = (frame.clientWidth - letter.offsetWidth) / 2;
    frame.scrollTo(letter.offsetLeft - middle, letter.offsetTop - middle);
  }, [zoomed]);

  return (
    <div
      className="grid"
      ref={measureWidth}
      style={{ "--size": size } as CSSProperties}
      data-lower-case={lowerCase || undefined}
      data-zoomed={zoomed || undefined}
    >
      <div className="grid-tray">
        <div className="grid-sheet" ref={sheet}>
          <div className="grid-letters" {...behaviour}>
            <Capsules capsules={[...capsules, { path: chosen, look: "chosen" }]} size={size} />
            {layout.flat().map((cell, index) => {
              const letter = inCase(tileAt(tiles, cell), lowerCase);
              if (!onGesture) return <span key={cell.join()}>{letter}</span>;
              return (
                <button
                  key={cell.join()}
                  type="button"
                  tabIndex={index === tabStop ? 0 : -1}
                  aria-label={`${letter}, ${placeName(cell)}`}
                  aria-pressed={stepOf(chosen, cell) >= 0}
                  onClick={() => zoomed && tap(cell, onGesture)}
                >
                  {letter}
                </button>
              );
            })}
          </div>
        </div>
      </div>
    </div>
  );
}
