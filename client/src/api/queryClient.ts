import { notifyManager, QueryClient, useIsFetching } from "@tanstack/react-query";
import { NoAnswer } from "./errors";

// Not on a timer, which a background tab may hold back for a minute.
notifyManager.setScheduler(queueMicrotask);

/** Everything that the server has told this page. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // A browser with no internet calls itself offline, though the server may be on this machine.
    queries: {
      networkMode: "always",
      retry: (_, error) => error instanceof NoAnswer,
      retryDelay: 1000,
    },
    mutations: { networkMode: "always" },
  },
});

/** True while a question that got no answer is being asked again. */
export function useRetrying(): boolean {
  return useIsFetching({ predicate: ({ state }) => state.fetchFailureCount > 0 }) > 0;
}
