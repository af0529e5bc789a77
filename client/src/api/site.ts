import { useQuery } from "@tanstack/react-query";
import { request } from "./http";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const NUMERIC = /^[\d.]+$/;

export function useSite() {
  return useQuery({
    queryKey: ["site"],
    queryFn: () => request("GET", "/site"),
    staleTime: Infinity,
    retry: true,
  }).data;
}

/** Where other devices reach this server. `isLocal` if they cannot. Undefined until known. */
export function useAddress(): { origin: string; isLocal: boolean } | undefined {
  const site = useSite();
  if (!site) return undefined;
  const reported = new URL(site.url ?? location.origin);
  // In a container the server knows only an inner number, and this page knows one that works.
  const mayBeInternal = NUMERIC.test(reported.hostname) && !LOOPBACK.test(location.hostname);
  const { origin, hostname } = mayBeInternal ? location : reported;
  return { origin, isLocal: LOOPBACK.test(hostname) };
}
