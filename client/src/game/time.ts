import { useEffect, useReducer } from "react";

function msUntil(deadline: number): number {
  return Math.max(0, deadline - performance.now());
}

/** Steps of `stepMs` left until a deadline, rounded up. It redraws only when that changes. */
function useStepsLeft(deadline: number | null, stepMs: number): number | null {
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const steps = deadline === null ? null : Math.ceil(msUntil(deadline) / stepMs);
  useEffect(() => {
    if (deadline === null || !steps) return;
    const timer = setTimeout(redraw, msUntil(deadline) - (steps - 1) * stepMs + 1);
    return () => clearTimeout(timer);
  });
  return steps;
}

export function useSecondsLeft(deadline: number | null): number | null {
  return useStepsLeft(deadline, 1000);
}

export function useTimeIsUp(deadline: number | null): boolean {
  return useStepsLeft(deadline, Number.MAX_SAFE_INTEGER) === 0;
}
