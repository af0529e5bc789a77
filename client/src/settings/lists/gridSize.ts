const LARGEST_GRID = 20;

/** The side of the smallest grid that holds the longest word, and that the words only half fill. */
export function sideThatFits(words: string[], atLeast: number): number {
  const lengths = words.map((word) => [...word].length);
  const letters = lengths.reduce((sum, length) => sum + length, 0);
  return Math.min(LARGEST_GRID, Math.max(atLeast, ...lengths, Math.ceil(Math.sqrt(2 * letters))));
}
