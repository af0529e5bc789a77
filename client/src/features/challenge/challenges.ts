import { queryOptions } from "@tanstack/react-query";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { savedStore } from "../../lib/store";

export type Challenge = Schema<"ChallengeView">;

export function challengeQuery(id: string) {
  return queryOptions({
    queryKey: ["challenge", id],
    queryFn: () => request("GET", "/challenges/{id}", { path: { id } }),
    // What it says depends on who asks, and on whether they have played since.
    gcTime: 0,
  });
}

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
