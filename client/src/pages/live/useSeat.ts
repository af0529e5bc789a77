/** Who is taken into a round of Live, and when. */
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { ask } from "../../api/ask";
import { isRefusal } from "../../api/errors";
import { withRetries } from "../../api/http";
import type { Live } from "../../features/live/useLive";
import { seatOf } from "../../game/state";
import { storeGame } from "../../game/useGame";
import { ensurePlayer } from "../../player/session";

const TIMEOUT_MS = 6000;

/**
 * Opening the page, pressing Play or finding a word takes a player into this round and the next.
 * Without one of those, or in a hidden tab, no game is opened, so an idle tab soon stores nothing.
 */
export function useSeat(live: Live, me: string | undefined) {
  const { language, round, phase } = live;
  const [activeRound, setActiveRound] = useState(round);
  if (live.me?.score && activeRound !== round) setActiveRound(round);
  const isStaying = round + (phase === "results" ? 1 : 0) <= activeRound + 1;

  const joining = useMutation({
    async mutationFn() {
      if (!me) await ensurePlayer();
      return storeGame(
        await withRetries(() => ask("/live", { body: { language }, timeoutMs: TIMEOUT_MS })),
      );
    },
  });
  const { data: joined, mutate } = joining;
  // The reply to joining arrives before the standings list the player.
  const gameId =
    live.game_id ?? (joined?.live_round === round && seatOf(joined, me) ? joined.id : null);

  const [decidedRound, setDecidedRound] = useState<number | null>(null);
  // Development runs an effect twice, before the state above has changed.
  const askedRound = useRef<number | null>(null);
  useEffect(() => {
    if (phase !== "playing" || askedRound.current === round) return;
    askedRound.current = round;
    if (isStaying && !gameId && !document.hidden) mutate();
    setDecidedRound(round);
  }, [round, phase, isStaying, gameId, mutate]);

  const isUndecided = phase === "playing" && isStaying && decidedRound !== round;
  return {
    gameId,
    /** Whether the round in play, or else the next, needs no tap. */
    isStaying,
    isJoining: isUndecided || joining.isPending,
    // Whoever just misses a round sees its results, and is taken into the next.
    error: isRefusal(joining.error, "not_open") ? null : joining.error,
    play() {
      setActiveRound(round);
      if (phase === "playing") mutate();
    },
  };
}
