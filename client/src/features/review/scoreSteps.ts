import type { FoundWord } from "../../api/types";

/** A score as steps of [milliseconds, points], from the start until `endMs`. */
export function scoreSteps(finds: FoundWord[], endMs: number): [number, number][] {
  const steps: [number, number][] = [[0, 0]];
  let score = 0;
  for (const { elapsed_ms, points } of [...finds].sort((a, b) => a.elapsed_ms - b.elapsed_ms)) {
    steps.push([elapsed_ms, score], [elapsed_ms, score + points]);
    score += points;
  }
  return [...steps, [endMs, score]];
}
