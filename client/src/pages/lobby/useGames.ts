import { useEffect } from "react";
import { queryClient } from "../../api/queryClient";
import { connection } from "../../api/socket";
import type { GameSummary } from "../../api/types";
import { usePages } from "../../api/usePages";
import { listenToLobby } from "../../features/notifications/notices";
import { POLL_MS } from "../../game/useGame";
import { useStore } from "../../lib/store";

const PATH = "/games";
/** A burst of notices costs one request. */
const DEBOUNCE_MS = 400;
/** No notice tells of a new name or score, or of a deserted game, so the list is also polled. */
const REFRESH_MS = 10_000;

/** The empty string stands for every status. */
export type StatusFilter = GameSummary["status"] | "";

/** The listed games, live. */
export function useGames(status: StatusFilter) {
  const lost = useStore(connection) === "lost";

  useEffect(() => {
    let timer: number | undefined;
    function refreshSoon() {
      timer ??= setTimeout(() => {
        timer = undefined;
        void queryClient.invalidateQueries({ queryKey: [PATH] });
      }, DEBOUNCE_MS);
    }
    // Notices sent while disconnected are lost, so refresh on reconnection too.
    const stops = [listenToLobby(refreshSoon), connection.subscribe(refreshSoon)];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }, []);

  return usePages(PATH, {
    query: { status, limit: 10 },
    refetchInterval: lost ? POLL_MS : REFRESH_MS,
  });
}
