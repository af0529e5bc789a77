const HUES = 8;

/** The colour of the nth player or word. */
export function hue(index: number): string {
  return `var(--hue-${index % HUES})`;
}

/** The colour of a player outside a game. It comes from the id, so every page agrees. */
export function hueOf(id: string): string {
  return hue([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}
