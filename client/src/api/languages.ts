import { useQuery } from "@tanstack/react-query";
import { request } from "./http";

/** Each language's letters. */
export function useLanguages() {
  return useQuery({
    queryKey: ["languages"],
    queryFn: () => request("GET", "/languages"),
    staleTime: Infinity,
  }).data?.items;
}
