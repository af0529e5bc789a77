import { type CSSProperties, useMemo } from "react";
import { layOut, type Path, placeName, stepOf, type Tiles, tileAt } from "../board/geometry";
import { useArrowKeys } from "../board/useArrowKeys";
import { type Gesture, tapByKey, useDrag } from "../board/useDrag";
import { type Capsule, Capsules } from "./Capsules";
import { snap } from "./lines";
import "./grid.css";

type Props = {
  tiles: Tiles;
  capsules: Capsule[];
  /** The line being marked or looked at. */
  chosen?: Path;
  /** Without it the grid is a picture. */
  onGesture?: (gesture: Gesture) => void;
};

/** A sheet of letters in the tray, with capsules round its words. */
export function Grid({ tiles, capsules, chosen = [], onGesture }: Props) {
  const size = tiles.length;
  const layout = useMemo(() => layOut(tiles, 0), [tiles]);
  const drag = useDrag(
    layout,
    (gesture) => onGesture?.(gesture),
    (_, pointer, origin) => [snap(origin, pointer, size)],
  );
  const { tabStop, onKeyDown } = useArrowKeys(size, size);
  const behaviour = onGesture
    ? { role: "group", "aria-label": "Board", onKeyDown, ...drag }
    : { role: "img", "aria-label": `Board: ${tiles.map((row) => row.join(" ")).join(", ")}` };

  return (
    <div className="grid" style={{ "--size": size } as CSSProperties}>
      <div className="grid-tray">
        <div className="grid-sheet">
          <div className="grid-letters" {...behaviour}>
            <Capsules capsules={[...capsules, { path: chosen, look: "chosen" }]} size={size} />
            {layout.flat().map((cell, index) => {
              const letter = tileAt(tiles, cell).toUpperCase();
              if (!onGesture) return <span key={cell.join()}>{letter}</span>;
              return (
                <button
                  key={cell.join()}
                  type="button"
                  tabIndex={index === tabStop ? 0 : -1}
                  aria-label={`${letter}, ${placeName(cell)}`}
                  aria-pressed={stepOf(chosen, cell) >= 0}
                  onClick={tapByKey(cell, onGesture)}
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
