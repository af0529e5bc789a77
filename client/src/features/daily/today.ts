import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import type { Shape } from "../../api/types";
import { useMe } from "../../player/session";

export const DAILY_PATH = "/daily";
const REFRESH_MS = 60_000;

/** How today's board stands for this player. */
export function useDaily(wanted = true) {
  const me = useMe();
  return useQuery({
    queryKey: ["daily", me?.id],
    queryFn: () => request<Shape<"DailyView">>("GET", "/daily"),
    enabled: wanted && me !== undefined,
    refetchInterval: REFRESH_MS,
  });
}
