import { useQuery } from "@tanstack/react-query";
import { usePageState } from "../lib/usePageState";
import { request } from "./http";
import type { Input, OptionalIfEmpty, Output, PathFor, Returning } from "./routes";

type Page<Item> = { items: Item[]; next: string | null };
type ListPath = PathFor<"GET", Returning<Page<unknown>>>;
type ItemOf<Path extends ListPath> = Output<"GET", Path> extends Page<infer Item> ? Item : never;
type AnyOptions = Input<"GET", ListPath> & { refetchInterval?: number };

export type Pages<Item> = {
  items: Item[] | undefined;
  failure: Error | null;
  /** Set only after a refusal. A request that got no answer is retried by itself. */
  retry?: () => void;
  number: number;
  previous?: () => void;
  next?: () => void;
};

/** A list from the API, a page at a time. Back keeps the page, and a new input resets it. */
export function usePages<Path extends ListPath>(
  path: Path,
  ...[options]: OptionalIfEmpty<Input<"GET", Path> & { refetchInterval?: number }>
): Pages<ItemOf<Path>> {
  const { refetchInterval, ...input } = (options ?? {}) as AnyOptions;
  const list = JSON.stringify([path, input]);
  /** Where each page after the first begins, up to the one that is shown. */
  const [position, setPosition] = usePageState(path, { list, cursors: [] as string[] });
  if (position.list !== list) setPosition({ list, cursors: [] });
  const cursors = position.list === list ? position.cursors : [];
  const cursor = cursors.at(-1);

  function fetchPage() {
    const query = { ...input.query, cursor };
    return request<"GET", ListPath>("GET", path, { ...input, query }) as Promise<
      Page<ItemOf<Path>>
    >;
  }

  const { data, error, failureReason, refetch, isPlaceholderData } = useQuery({
    queryKey: [path, list, cursor],
    queryFn: fetchPage,
    // The old page stays until the new one comes, so that the buttons under it do not jump.
    placeholderData: (old, oldQuery) => (oldQuery?.queryKey[1] === list ? old : undefined),
    refetchInterval,
  });
  const nextCursor = isPlaceholderData ? null : data?.next;
  return {
    items: data?.items,
    failure: failureReason,
    retry: error ? () => void refetch() : undefined,
    number: cursors.length + 1,
    previous: cursors.length
      ? () => setPosition({ list, cursors: cursors.slice(0, -1) })
      : undefined,
    next: nextCursor ? () => setPosition({ list, cursors: [...cursors, nextCursor] }) : undefined,
  };
}
