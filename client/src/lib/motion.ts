/** Movement that a style sheet cannot make: both kinds respect the wish for reduced motion. */

export function mayMove(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Milliseconds on, off, on. Safari cannot vibrate, and Chrome will not before the first tap. */
export function vibrate(...pattern: number[]) {
  if ("vibrate" in navigator && mayMove()) navigator.vibrate(pattern);
}
