import { type MouseEvent, type PointerEvent, useRef } from "react";
import { type Cell, cellsAlong, cellUnder, type Point } from "./geometry";
import { mayBeScreenReader } from "./screenReader";

/** What a player does to the tiles. A tap is a press and a release. */
export type Gesture =
  | { type: "press"; cell: Cell }
  | { type: "slide"; cell: Cell }
  | { type: "release" }
  | { type: "cancel" };

/** The cells that a pointer reaches by moving, in a drag that began at `origin`. */
type CellsCrossed = (from: Point, to: Point, origin: Point) => Cell[];

/** In tiles. A pointer that goes further is dragging. */
const TAP_RADIUS = 0.25;

/**
 * Chromium treats a swipe as a fling even where nothing scrolls, and then swallows the next tap.
 * React's touch listeners are passive and cannot prevent that, so this adds a native one.
 */
function preventFling(grid: HTMLDivElement) {
  const prevent = (event: TouchEvent) => event.touches.length === 1 && event.preventDefault();
  grid.addEventListener("touchmove", prevent, { passive: false });
  return () => grid.removeEventListener("touchmove", prevent);
}

/** Handlers that turn one pointer on the grid, or a click, into gestures on the cells of `layout`. */
export function useDrag(
  layout: Cell[][],
  onGesture: (gesture: Gesture) => void,
  cellsCrossed: CellsCrossed = cellsAlong,
) {
  const held = useRef<{ pointerId: number; point: Point; origin: Point } | null>(null);
  // A "taken" press has chosen its tile. A "doubtful" one may be a screen reader's, so its click chooses.
  const lastPress = useRef<"taken" | "doubtful" | null>(null);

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

  function beginDrag(event: PointerEvent, origin: Point) {
    lastPress.current = "taken";
    event.currentTarget.setPointerCapture(event.pointerId);
    report("press", cellUnder(origin));
  }

  function continueDrag(event: PointerEvent) {
    if (held.current?.pointerId !== event.pointerId) return;
    const { origin } = held.current;
    const point = pointOf(event);
    const hasMoved = Math.hypot(point.x - origin.x, point.y - origin.y) > TAP_RADIUS;
    if (lastPress.current === "doubtful") {
      // A screen reader's pointer never moves, so one that does is real after all.
      if (!hasMoved || event.type !== "pointermove" || !event.buttons) return;
      beginDrag(event, origin);
    }
    if (hasMoved) lastPress.current = null;
    for (const place of cellsCrossed(held.current.point, point, origin)) report("slide", place);
    held.current.point = point;
  }

  function endDrag(event: PointerEvent, type: "release" | "cancel") {
    if (held.current?.pointerId !== event.pointerId) return;
    held.current = null;
    if (lastPress.current !== "doubtful") onGesture({ type });
  }

  return {
    ref: preventFling,
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      const point = pointOf(event);
      held.current = { pointerId: event.pointerId, point, origin: point };
      if (mayBeScreenReader(event)) lastPress.current = "doubtful";
      else beginDrag(event, point);
    },
    onPointerMove: continueDrag,
    onPointerUp(event: PointerEvent) {
      continueDrag(event);
      endDrag(event, "release");
    },
    onPointerCancel: (event: PointerEvent) => endDrag(event, "cancel"),
    // The focus stays where it is, so that Enter still submits after a click on a tile.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onKeyDownCapture() {
      if (!held.current) lastPress.current = null;
    },
    onClick(click: MouseEvent) {
      // A click whose `detail` is 0 comes from a key or a screen reader.
      const chooses = lastPress.current ? lastPress.current === "doubtful" : click.detail === 0;
      lastPress.current = null;
      if (!chooses) return;
      held.current = null;
      const tile = (click.target as Element).closest("button") ?? document.activeElement;
      const tiles: unknown[] = [...click.currentTarget.querySelectorAll("button")];
      const cell = layout.flat()[tiles.indexOf(tile)];
      if (cell) tap(cell, onGesture);
    },
  };
}

export function tap(cell: Cell, onGesture: (gesture: Gesture) => void) {
  onGesture({ type: "press", cell });
  onGesture({ type: "release" });
}
