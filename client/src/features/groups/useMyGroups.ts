import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { useMe } from "../../player/session";

const REFRESH_MS = 15_000;

export function useMyGroups() {
  const me = useMe();
  return useQuery({
    queryKey: ["groups", "mine", me?.id],
    queryFn: async () => (await request("GET", "/me/groups")).items,
    enabled: !!me,
    // A room may open at any time, but most players have no group to ask about.
    refetchInterval: ({ state }) => !!state.data?.length && REFRESH_MS,
  });
}
