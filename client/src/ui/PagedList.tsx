import { type ReactNode, useRef } from "react";
import type { Pages } from "../api/usePages";
import { Button } from "./Button";
import { Empty } from "./Notice";
import { Problem } from "./Problem";

type Props<Item> = {
  pages: Pages<Item>;
  /** What is said when there is nothing to list. */
  none?: string;
  labels?: [previous: string, next: string];
  children: (items: Item[]) => ReactNode;
};

/** A page of a list, or why there is none, and the way to the other pages. */
export function PagedList<Item>({
  pages,
  none,
  labels = ["Newer", "Older"],
  children,
}: Props<Item>) {
  const { items, failure, retry, number, previous, next } = pages;
  const top = useRef<HTMLDivElement>(null);

  /** The buttons are under the list, and the new page is read from its top. */
  function changePage(go?: () => void) {
    go?.();
    top.current?.focus({ preventScroll: true });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="stack paged-list" tabIndex={-1}>
      <Problem error={failure} />
      {retry && <Button onClick={() => changePage(retry)}>Try again</Button>}
      {!items && !failure && <div className="list-placeholder" aria-busy="true" />}
      {items?.length === 0 && <Empty>{previous ? "There are no more." : none}</Empty>}
      {!!items?.length && children(items)}
      {(previous || next) && (
        <nav className="row spread" aria-label="Pages">
          <Button disabled={!previous} onClick={() => changePage(previous)}>
            {labels[0]}
          </Button>
          <span className="soft" aria-live="polite">
            Page {number}
          </span>
          <Button disabled={!next} onClick={() => changePage(next)}>
            {labels[1]}
          </Button>
        </nav>
      )}
    </div>
  );
}
