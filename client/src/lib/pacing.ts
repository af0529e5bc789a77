/**
 * While a finger is on the board, other work takes turns. A slow phone cannot draw a new tile, the
 * field, a verdict and a rival's score in one frame.
 */

/** Two frames at 60 Hz: one to draw, and one to catch up. A timer runs in a hidden tab too. */
const TURN_MS = 34;
/** Long enough to span the pause between two tiles, or two words. */
const BUSY_MS = 500;

const waiting = new Set<() => void>();
let busyUntil = 0;
let turn: ReturnType<typeof setTimeout> | null = null;

/** Called at each tile of a drag, to keep other work out of the frame that draws it. */
export function reserveFrame() {
  busyUntil = performance.now() + BUSY_MS;
  takeTurn();
}

/** Runs a task at once, or during a drag in a frame of its own. A waiting task is not added twice. */
export function pace(task: () => void) {
  waiting.add(task);
  runWaiting();
}

function runWaiting() {
  const isBusy = performance.now() < busyUntil;
  for (const task of waiting) {
    if (isBusy && turn !== null) return;
    if (isBusy) takeTurn();
    waiting.delete(task);
    task();
  }
}

function takeTurn() {
  if (turn !== null) clearTimeout(turn);
  turn = setTimeout(() => {
    turn = null;
    runWaiting();
  }, TURN_MS);
}
