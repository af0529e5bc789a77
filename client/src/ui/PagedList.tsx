import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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

/** One page of a list with its paging buttons, or the loading, empty or failed state. */
export function PagedList<Item>({
  pages,
  none,
  labels = [
    t({ message: "Newer", comment: "Button: a page of a list" }),
    t({ message: "Older", comment: "Button: a page of a list" }),
  ],
  children,
}: Props<Item>) {
  const { items, failure, retry, number, previous, next } = pages;
  const top = useRef<HTMLDivElement>(null);

  /** Moves the focus and the scroll to the top of the list, since the buttons are below it. */
  function changePage(go?: () => void) {
    go?.();
    top.current?.focus({ preventScroll: true });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="stack paged-list" tabIndex={-1}>
      <Problem error={failure} />
      {retry && (
        <Button onClick={() => changePage(retry)}>
          <Trans>Try again</Trans>
        </Button>
      )}
      {!items && !failure && <div className="list-placeholder" aria-busy="true" />}
      {items?.length === 0 && <Empty>{previous ? t`There are no more.` : none}</Empty>}
      {!!items?.length && children(items)}
      {(previous || next) && (
        <nav className="row spread" aria-label={t`Pages`}>
          <Button disabled={!previous} onClick={() => changePage(previous)}>
            {labels[0]}
          </Button>
          <span className="soft" aria-live="polite">
            <Trans>Page {number}</Trans>
          </span>
          <Button disabled={!next} onClick={() => changePage(next)}>
            {labels[1]}
          </Button>
        </nav>
      )}
    </div>
  );
}
