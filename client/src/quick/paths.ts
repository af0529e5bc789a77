import type { ModeName } from "../api/types";

export function quickMatchPath(mode: ModeName): string {
  return `/quick/${mode}`;
}
