const HUES = 8;

/** The colour of the nth player or word. */
export function hue(index: number): string {
  return `var(--hue-${index % HUES})`;
}

/** A player's colour away from any seat, which is the same on every page. */
export function hueOf(id: string): string {
  return hue([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}
