import { plural } from "@lingui/core/macro";
import type { Assignment } from "./queries";

export function mayPlay({ closed, running, tries, tries_used }: Assignment): boolean {
  return !closed && (running || tries_used < tries);
}

/** The viewer has finished a try, and has none under way. */
export function isDone({ score, running }: Assignment): boolean {
  return score !== null && !running;
}

/** "2 tries". */
export function triesCount(tries: number): string {
  return plural(tries, { one: "# try", other: "# tries" });
}
