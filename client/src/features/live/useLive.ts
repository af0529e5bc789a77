/** The current round of Live, as this viewer sees it. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import { connection, listen } from "../../api/socket";
import type { Schema } from "../../api/types";
import { POLL_MS } from "../../game/useGame";
import { useStore } from "../../lib/store";

/** `deadline` is the end of the phase, on the `performance.now()` clock. */
export type Live = Schema<"LiveView"> & { deadline: number };

const keyOf = (language: string) => ["live", language];

const liveQuery = (language: string) =>
  queryOptions({
    queryKey: keyOf(language),
    queryFn: async () => storeLive(await request("GET", "/live", { query: { language } })),
    // A page that opens later must not start from a round that has gone.
    gcTime: 0,
  });

function storeLive(view: Schema<"LiveView">): Live {
  const known = queryClient.getQueryData<Live>(keyOf(view.language));
  // A slow answer must not replace a newer message from the socket.
  if (known && progressOf(view) < progressOf(known)) return known;
  const live = { ...view, deadline: performance.now() + view.ms_left };
  queryClient.setQueryData(keyOf(view.language), live);
  return live;
}

/** Rises from play to its end, to the results, and to the next round. */
function progressOf({ round, phase, results }: Schema<"LiveView">): number {
  return 3 * round + (phase === "results" ? 1 : 0) + (results ? 1 : 0);
}

/** Follows Live, for a page. It is polled while the socket is down. */
export function useLive(language: string) {
  const state = useStore(connection);
  useEffect(() => listen(`/topic/live/${encodeURIComponent(language)}`, storeLive), [language]);
  return useQuery({ ...liveQuery(language), refetchInterval: state !== "connected" && POLL_MS });
}

/** What the page has last heard, for a part of it that redraws by itself. */
export function useLastLive(language: string): Live | undefined {
  return useQuery({ ...liveQuery(language), enabled: false }).data;
}
