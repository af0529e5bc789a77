import type { Schema } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { savedStore } from "../../lib/store";

export type Challenge = Schema<"ChallengeView">;

export function challengePath({ id }: { id: string }): string {
  return `/c/${id}`;
}

/** The sender sees an answer on the challenge's page, which can put it beside their own round. */
export function answerPath(challenge: Challenge, gameId: string): string {
  return challenge.own ? `${challengePath(challenge)}?answer=${gameId}` : gamePath({ id: gameId });
}

/** The challenge that sent this player off to play the daily board first. */
export const waitingChallenge = savedStore<Pick<Challenge, "id" | "name"> | null>(
  "challenge",
  null,
  "tab",
);
