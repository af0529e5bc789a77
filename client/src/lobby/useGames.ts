import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../api/http";
import { queries } from "../api/queries";
import { connection } from "../api/socket";
import type { GamePage } from "../api/types";
import { POLL_MS } from "../game/useGame";
import { useStore } from "../ui/store";
import { hearLobby } from "./notices";

const PAGE_SIZE = 10;
/** A burst of notices costs one request. */
const GATHER_MS = 400;
/** No notice tells of a new name or score. */
const REFRESH_MS = 15_000;

/** One page of the listed games, live. */
export function useGames(status: string, cursor: string) {
  const state = useStore(connection);

  useEffect(() => {
    let timer: number | undefined;
    function refreshSoon() {
      timer ??= setTimeout(() => {
        timer = undefined;
        void queries.invalidateQueries({ queryKey: ["games"] });
      }, GATHER_MS);
    }
    // Notices are not kept for a page that was away.
    const stops = [hearLobby(refreshSoon), connection.subscribe(refreshSoon)];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }, []);

  const query = new URLSearchParams({ status, cursor, limit: String(PAGE_SIZE) });
  return useQuery({
    queryKey: ["games", status, cursor],
    queryFn: () => request<GamePage>("GET", `/games?${query}`),
    refetchInterval: state === "lost" ? POLL_MS : REFRESH_MS,
  });
}
