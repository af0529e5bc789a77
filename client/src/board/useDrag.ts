import { type MouseEvent, type PointerEvent, useRef } from "react";
import { type Cell, cellsAlong, cellUnder, type Point } from "./geometry";

/** What a player does to the tiles. A tap is a press and a release. */
export type Gesture =
  | { type: "press"; cell: Cell }
  | { type: "slide"; cell: Cell }
  | { type: "release" }
  | { type: "cancel" };

/** The cells that a pointer reaches by moving, in a drag that began at `origin`. */
type CellsCrossed = (from: Point, to: Point, origin: Point) => Cell[];

/**
 * Chromium treats a swipe as a fling even where nothing scrolls, and then swallows the next tap.
 * React's touch listeners are passive and cannot prevent that, so this adds a native one.
 */
function preventFling(grid: HTMLDivElement) {
  const prevent = (event: TouchEvent) => event.touches.length === 1 && event.preventDefault();
  grid.addEventListener("touchmove", prevent, { passive: false });
  return () => grid.removeEventListener("touchmove", prevent);
}

/** Handlers that turn one pointer on the grid into gestures on the cells of `layout`. */
export function useDrag(
  layout: Cell[][],
  onGesture: (gesture: Gesture) => void,
  cellsCrossed: CellsCrossed = cellsAlong,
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

  function continueDrag(event: PointerEvent) {
    if (held.current?.pointerId !== event.pointerId) return;
    const point = pointOf(event);
    for (const place of cellsCrossed(held.current.point, point, held.current.origin))
      report("slide", place);
    held.current.point = point;
  }

  function endDrag(event: PointerEvent, type: "release" | "cancel") {
    if (held.current?.pointerId !== event.pointerId) return;
    held.current = null;
    onGesture({ type });
  }

  return {
    ref: preventFling,
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const point = pointOf(event);
      held.current = { pointerId: event.pointerId, point, origin: point };
      report("press", cellUnder(point));
    },
    onPointerMove: continueDrag,
    onPointerUp(event: PointerEvent) {
      continueDrag(event);
      endDrag(event, "release");
    },
    onPointerCancel: (event: PointerEvent) => endDrag(event, "cancel"),
    // The focus stays where it is, so that Enter still submits after a click on a tile.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  };
}

export function tap(cell: Cell, onGesture: (gesture: Gesture) => void) {
  onGesture({ type: "press", cell });
  onGesture({ type: "release" });
}

/** A click whose `detail` is 0 comes from a key or a screen reader, not from a pointer. */
export function isKeyboardClick(click: MouseEvent): boolean {
  return click.detail === 0;
}
