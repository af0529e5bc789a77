import { useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Settings } from "../api/types";
import { inLanguage } from "../settings/boardLanguage";

export const LIVE_PATH = "/live";

export function quickMatchPath({ mode, language }: Pick<Settings, "mode" | "language">): string {
  return inLanguage(`/quick/${mode}`, language);
}

export function gamePath({ id }: { id: string }): string {
  return `/g/${id}`;
}

export function assignmentPath(id: string): string {
  return `/a/${id}`;
}

/** For a list of past rounds. Opening it shows the results, and does not count as being in the room. */
export function pastGamePath(game: { id: string }): string {
  return `${gamePath(game)}?past`;
}

export function useIsPastGame(): boolean {
  return new URLSearchParams(useSearch()).has("past");
}

export function goToGame(game: { id: string }) {
  // A rematch arrives twice, by answer and by socket, and must add only one history entry.
  if (location.pathname !== gamePath(game)) navigate(gamePath(game));
}

export function goHome() {
  navigate("/");
}
