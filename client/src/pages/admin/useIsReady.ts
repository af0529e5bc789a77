import { useQuery } from "@tanstack/react-query";
import { NoAnswer } from "../../api/errors";
import { timeoutSignal } from "../../lib/timeoutSignal";
import { REFRESH_MS } from "./queries";

const TIMEOUT_MS = 10_000;

/** A server that cannot write still answers reads, and cannot even record that as a fault. */
export function useIsReady() {
  return useQuery({
    queryKey: ["/readyz"],
    async queryFn() {
      const { status } = await fetch("/readyz", { signal: timeoutSignal(TIMEOUT_MS) }).catch(() => {
        throw new NoAnswer();
      });
      // Only a 503 comes from the server. Any other failure may be a proxy that hides this route.
      return status !== 503;
    },
    refetchInterval: REFRESH_MS,
  });
}
