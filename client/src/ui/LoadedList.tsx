import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { PagedList } from "./PagedList";

type Props<Item> = {
  query: UseQueryResult<Item[]>;
  /** What is said when there is nothing to list. */
  none?: string;
  children: (items: Item[]) => ReactNode;
};

/** A list that comes whole, or its loading, empty or failed state. */
export function LoadedList<Item>({ query, ...list }: Props<Item>) {
  const { data, error, failureReason, refetch } = query;
  const retry = error ? () => void refetch() : undefined;
  return <PagedList pages={{ items: data, failure: failureReason, retry, number: 1 }} {...list} />;
}
