/** Animation from script, and vibration. The system's setting for reduced motion stops both. */

export function mayMove(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Milliseconds on, off, on. Safari cannot vibrate, and Chrome will not before the first tap. */
export function vibrate(...pattern: number[]) {
  if ("vibrate" in navigator && mayMove()) navigator.vibrate(pattern);
}
