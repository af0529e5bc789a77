import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Game } from "../game/state";
import { useGame } from "../game/useGame";
import { currentRound } from "./commands";

/**
 * The room's current round, live: `game` itself until a later one is known. Watching a round counts
 * as being in the room, so a page opened from the history passes `follows = false`.
 */
export function useCurrentRound(game: Game, follows = true): Game {
  const [id, setId] = useState(game.id);
  const { data: later } = useGame(id, follows && id !== game.id);
  const known = later ?? game;
  const { data: current } = useQuery({
    queryKey: ["current round", id, known.next_game_id],
    queryFn: () => currentRound(id),
    enabled: follows && !!known.next_game_id,
    gcTime: 0,
  });
  if (current && current.id !== id) setId(current.id);
  return known;
}
