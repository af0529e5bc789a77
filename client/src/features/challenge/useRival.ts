import { useQuery } from "@tanstack/react-query";
import type { GameView } from "../../api/types";
import { seatOf } from "../../game/state";
import { challengeQuery } from "./challenges";
import type { Rival } from "./rivals";

/** The other side of an answered challenge: undefined while loading, and null if there is none. */
export function useRival(game: GameView, me: string | undefined): Rival | null | undefined {
  const id = game.source === "challenge" ? game.challenge_id : null;
  const { data: challenge, error } = useQuery({ ...challengeQuery(id ?? ""), enabled: !!id });
  if (!id || error) return null;
  if (!challenge) return undefined;
  const isAnswerer = !!seatOf(game, me) && !challenge.own;
  return (
    challenge.rivals.find(({ player }) => isAnswerer || (challenge.own && seatOf(game, player))) ??
    null
  );
}
