import { t } from "@lingui/core/macro";
import { type CSSProperties, memo, useLayoutEffect, useMemo, useRef } from "react";
import { measureWidth } from "../lib/measureWidth";
import { percentScale } from "../lib/scale";
import type { Store } from "../lib/store";
import { useArrowKeys } from "../lib/useArrowKeys";
import { Die, type TileNote, tileName } from "./Die";
import { drawTrail, type Trail } from "./drawTrail";
import { type Cell, layOut, type Tiles, tileAt } from "./geometry";
import { type Gesture, useDrag } from "./useDrag";
import "./board.css";

export type { Trail };

type Props = {
  tiles: Tiles;
  trail?: Trail | null;
  /** In place of `trail`, for one that follows a finger. */
  trailStore?: Store<Trail | null>;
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
  trailStore,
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

  const line = useRef<SVGSVGElement>(null);

  // After every render, since one may have replaced the dice.
  useLayoutEffect(() => {
    const grid = line.current?.parentElement as Element;
    const draw = () => drawTrail(grid, layout, trailStore ? trailStore.get() : trail);
    draw();
    return trailStore?.subscribe(draw);
  });

  const heatPercent = heat && percentScale([0, ...heat.flat()]);
  const spokenRow = (row: Cell[]) => row.map((cell) => tileName(tileAt(tiles, cell))).join(" ");
  const behaviour = onGesture
    ? { role: "group", "aria-label": t`Board`, onKeyDown, ...drag }
    : { role: "img", "aria-label": t`Board: ${{ letters: layout.map(spokenRow).join(", ") }}` };
  const style = { "--rows": rows, "--columns": columns } as CSSProperties;

  return (
    <div className="board" ref={measureWidth} style={style}>
      {/* The key replays the animation at each turn. */}
      <div className="board-tray" key={quarterTurns} data-turned={quarterTurns > 0 || undefined}>
        <div className="board-grid" {...behaviour}>
          {/* The trail's line is under the dice, so it shows only in the gaps. */}
          <svg
            className="board-trail"
            viewBox={`0 0 ${columns} ${rows}`}
            aria-hidden="true"
            ref={line}
          />
          {layout.flat().map((cell, index) => (
            <Die
              key={cell.join()}
              tile={tileAt(tiles, cell)}
              row={Math.floor(index / columns)}
              column={index % columns}
              heat={heatPercent?.(heat?.[cell[0]]?.[cell[1]] ?? 0)}
              note={notes?.[cell[0]]?.[cell[1]]}
              isTabStop={index === tabStop}
              isButton={!!onGesture}
            />
          ))}
        </div>
      </div>
    </div>
  );
});
