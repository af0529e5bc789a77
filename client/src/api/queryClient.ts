import { notifyManager, QueryClient, useIsFetching } from "@tanstack/react-query";
import { NoAnswer } from "./errors";

// The default scheduler uses a timer, which a background tab may delay by a minute.
notifyManager.setScheduler(queueMicrotask);

/** The cache of the server's answers. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // With no internet the browser reports being offline, but a local server still works.
    queries: {
      networkMode: "always",
      retry: (_, error) => error instanceof NoAnswer,
      retryDelay: 1000,
    },
    mutations: { networkMode: "always" },
  },
});

/** True while an unanswered query is being retried. */
export function useRetrying(): boolean {
  return useIsFetching({ predicate: ({ state }) => state.fetchFailureCount > 0 }) > 0;
}
