import { type CSSProperties, memo, useMemo } from "react";
import { measureWidth } from "../lib/measureWidth";
import { percentScale } from "../lib/scale";
import { useArrowKeys } from "../lib/useArrowKeys";
import { Die, type TileNote, tileName } from "./Die";
import { type Cell, layOut, type Path, stepOf, type Tiles, tileAt } from "./geometry";
import { TrailLine } from "./TrailLine";
import { type Gesture, useDrag } from "./useDrag";
import "./board.css";

export type Trail = {
  path: Path;
  /** Any CSS colour; the default is the colour of tracing. */
  colour?: string;
  /** `numbered` marks the start and the order; `fading` clears itself after a moment. */
  look?: "numbered" | "fading";
};

type Props = {
  tiles: Tiles;
  trail?: Trail | null;
  /** An amount for each tile. The greater it is, the redder the tile. */
  heat?: number[][];
  notes?: TileNote[][];
  quarterTurns?: number;
  /** Without it the board is not interactive. */
  onGesture?: (gesture: Gesture) => void;
};

/** A tray of dice. It draws a trail and reports gestures, and knows the rules of no game. */
export const Board = memo(function Board({
  tiles,
  trail,
  heat,
  notes,
  quarterTurns = 0,
  onGesture,
}: Props) {
  const layout = useMemo(() => layOut(tiles, quarterTurns), [tiles, quarterTurns]);
  const rows = layout.length;
  const columns = layout[0]?.length ?? 0;
  const drag = useDrag(layout, (gesture) => onGesture?.(gesture));
  const { tabStop, onKeyDown } = useArrowKeys(rows, columns);

  const cells = layout.flat();
  const path = trail?.path ?? [];
  const heatPercent = heat && percentScale([0, ...heat.flat()]);
  const placeOf = (index: number): Cell => [Math.floor(index / columns), index % columns];
  const spokenRow = (row: Cell[]) => row.map((cell) => tileName(tileAt(tiles, cell))).join(" ");
  const behaviour = onGesture
    ? { role: "group", "aria-label": "Board", onKeyDown, ...drag }
    : { role: "img", "aria-label": `Board: ${layout.map(spokenRow).join(", ")}` };
  const style = { "--rows": rows, "--columns": columns } as CSSProperties;

  return (
    <div className="board" ref={measureWidth} style={style}>
      {/* The key replays the animation at each turn. */}
      <div className="board-tray" key={quarterTurns} data-turned={quarterTurns > 0 || undefined}>
        <div className="board-grid" {...behaviour}>
          <TrailLine
            places={path.map((cell) => placeOf(stepOf(cells, cell)))}
            rows={rows}
            columns={columns}
            colour={trail?.colour}
            look={trail?.look}
          />
          {cells.map((cell, index) => {
            const step = stepOf(path, cell);
            return (
              <Die
                key={cell.join()}
                tile={tileAt(tiles, cell)}
                row={placeOf(index)[0]}
                column={placeOf(index)[1]}
                step={step}
                colour={step >= 0 ? trail?.colour : undefined}
                look={step >= 0 ? trail?.look : undefined}
                heat={heatPercent?.(heat?.[cell[0]]?.[cell[1]] ?? 0)}
                note={notes?.[cell[0]]?.[cell[1]]}
                isTabStop={index === tabStop}
                isButton={!!onGesture}
              />
            );
          })}
        </div>
      </div>
    </div>
  );
});
