import { type MouseEvent, type PointerEvent, useRef } from "react";
import { type Cell, cellsAlong, cellUnder, type Point } from "./geometry";

/** What a player does to the tiles. A tap is a press and a release. */
export type Gesture =
  | { type: "press"; cell: Cell }
  | { type: "slide"; cell: Cell }
  | { type: "release" }
  | { type: "cancel" };

/** Handlers that turn one pointer on the grid into gestures on the cells of `layout`. */
export function useDrag(layout: Cell[][], onGesture: (gesture: Gesture) => void) {
  const held = useRef<{ pointerId: number; point: Point } | null>(null);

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
    for (const place of cellsAlong(held.current.point, point)) report("slide", place);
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
      held.current = { pointerId: event.pointerId, point };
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
