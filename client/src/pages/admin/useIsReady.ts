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
      // Any other failure is a proxy's, which may keep this route to itself.
      return status !== 503;
    },
    refetchInterval: REFRESH_MS,
  });
}
