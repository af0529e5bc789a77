const ROUND_STEPS = [1, 2, 5, 10];
const MAX_GAPS = 4;

/** Round whole numbers, evenly spaced, whose first and last enclose the values. */
export function ticksFor(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(1, (most - least) / MAX_GAPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (ROUND_STEPS.find((round) => round * power >= rough) ?? 1);
  const first = Math.floor(least / step);
  const gaps = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: gaps + 1 }, (_, index) => (first + index) * step);
}

/** Returns a function that maps the range of `values` onto 0 to 100. */
export function percentScale(values: number[]): (value: number) => number {
  const least = Math.min(...values);
  const span = Math.max(...values) - least || 1;
  return (value) => (100 * (value - least)) / span;
}
