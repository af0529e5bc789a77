import { queryOptions, useQuery } from "@tanstack/react-query";
import { request } from "./http";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const NUMERIC = /^[\d.]+$/;

export const siteQuery = queryOptions({
  queryKey: ["site"],
  queryFn: () => request("GET", "/site"),
  staleTime: Infinity,
  retry: true,
});

export function useSite() {
  return useQuery(siteQuery).data;
}

/** The address for other devices. `isLocal` if they cannot reach it. Undefined while loading. */
export function useAddress(): { origin: string; isLocal: boolean } | undefined {
  const site = useSite();
  if (!site) return undefined;
  const reported = new URL(site.url ?? location.origin);
  // In a container the server reports an internal IP address, so prefer this page's own.
  const mayBeInternal = NUMERIC.test(reported.hostname) && !LOOPBACK.test(location.hostname);
  const { origin, hostname } = mayBeInternal ? location : reported;
  return { origin, isLocal: LOOPBACK.test(hostname) };
}
