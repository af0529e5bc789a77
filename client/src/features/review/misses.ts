import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { useDaily } from "../daily/today";

/** The player's missed words, less those that would spoil clearing today's board. */
export function useMisses() {
  const { data: today } = useDaily();
  const { data: page } = useQuery({
    queryKey: ["misses"],
    queryFn: () => request("GET", "/me/misses"),
    gcTime: 0,
  });
  if (!page || !today) return undefined;
  const shown = page.items.filter(({ on_daily }) => !on_daily || today.clear?.finished);
  return { shown, someHeld: shown.length < page.items.length };
}
