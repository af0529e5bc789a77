const HUES = 8;

/** The nth colour. */
export function hue(index: number): string {
  return `var(--hue-${index % HUES})`;
}

/** The colour of a player outside a game. It comes from the id, so every page agrees. */
export function hueOf(id: string): string {
  return hue([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}

/** A player's colour in every round of a room. Somebody who only hosts has no number. */
export function playerHue({ id, number }: { id: string; number: number | null }): string {
  return number ? hue(number - 1) : hueOf(id);
}

/** A stronger shade of a hue, for a thin line. */
export function lineHue(colour: string): string {
  return colour.replace("--hue", "--line-hue");
}
