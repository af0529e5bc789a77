import type { Schema } from "../../api/types";
import { savedStore } from "../../lib/store";

export type Challenge = Schema<"ChallengeView">;

export function challengePath({ id }: { id: string }): string {
  return `/c/${id}`;
}

/** The challenge that sent this player off to play the daily board first. */
export const waitingChallenge = savedStore<Pick<Challenge, "id" | "name"> | null>(
  "challenge",
  null,
  "tab",
);
