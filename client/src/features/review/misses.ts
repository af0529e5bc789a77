import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";

/** Leaves out the words of the daily boards that the player may still clear. */
export const NO_SPOILERS = { query: { no_spoilers: true } };

export function useMisses() {
  return useQuery({
    queryKey: ["misses"],
    queryFn: () => request("GET", "/me/misses", NO_SPOILERS),
    gcTime: 0,
  }).data?.items;
}
