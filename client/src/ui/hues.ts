const HUES = 8;

/** The colour of the nth player or word. */
export function hue(index: number): string {
  return `var(--hue-${index % HUES})`;
}
