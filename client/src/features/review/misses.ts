import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";

/** Leaves out the words of the daily boards that the player may still clear. */
export function missesIn(language: string) {
  return { query: { language, no_spoilers: true } };
}

export function useMisses(language: string) {
  return useQuery({
    queryKey: ["misses", language],
    queryFn: () => request("GET", "/me/misses", missesIn(language)),
    gcTime: 0,
  }).data?.items;
}
