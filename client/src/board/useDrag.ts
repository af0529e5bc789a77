import { type MouseEvent, type PointerEvent, useRef } from "react";
import { type Cell, cellsAlong, cellUnder, type Point } from "./geometry";

/** What a player does to the tiles. A tap is a press and a release. */
export type Gesture =
  | { type: "press"; cell: Cell }
  | { type: "slide"; cell: Cell }
  | { type: "release" }
  | { type: "cancel" };

/** The cells that a pointer reaches by moving, in a drag that began at `origin`. */
type Reach = (from: Point, to: Point, origin: Point) => Cell[];

/** Handlers that turn one pointer on the grid into gestures on the cells of `layout`. */
export function useDrag(
  layout: Cell[][],
  onGesture: (gesture: Gesture) => void,
  reach: Reach = cellsAlong,
) {
  const held = useRef<{ pointerId: number; point: Point; origin: Point } | null>(null);

  function pointOf(event: PointerEvent): Point {
    const box = event.currentTarget.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) / box.width) * (layout[0]?.length ?? 0),
      y: ((event.clientY - box.top) / box.height) * layout.length,
    };
  }

  function report(type: "press" | "slide", [row, column]: Cell) {
    const cell = layout[row]?.[column];
    if (cell) onGesture({ type, cell });
  }

  function follow(event: PointerEvent) {
    if (held.current?.pointerId !== event.pointerId) return;
    const point = pointOf(event);
    for (const place of reach(held.current.point, point, held.current.origin))
      report("slide", place);
    held.current.point = point;
  }

  function letGo(event: PointerEvent, type: "release" | "cancel") {
    if (held.current?.pointerId !== event.pointerId) return;
    held.current = null;
    onGesture({ type });
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const point = pointOf(event);
      held.current = { pointerId: event.pointerId, point, origin: point };
      report("press", cellUnder(point));
    },
    onPointerMove: follow,
    onPointerUp(event: PointerEvent) {
      follow(event);
      letGo(event, "release");
    },
    onPointerCancel: (event: PointerEvent) => letGo(event, "cancel"),
    // The focus stays where it is, so that Enter still submits after a click on a tile.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}

/** Pointers are handled by the grid. A click with no count is a key or a screen reader: a tap. */
export function tapByKey(cell: Cell, onGesture: (gesture: Gesture) => void) {
  return (event: MouseEvent) => {
    if (event.detail !== 0) return;
    onGesture({ type: "press", cell });
    onGesture({ type: "release" });
  };
}
