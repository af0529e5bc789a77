import { useState } from "react";

/** The reader's place in a paged list. When `list` changes, they are on its first page. */
export function usePages(list = "") {
  /** Where each page after the first begins, up to the one that is shown. */
  const [place, setPlace] = useState({ list, cursors: [] as string[] });
  if (place.list !== list) setPlace({ list, cursors: [] });
  const { cursors } = place;
  return {
    cursor: cursors.at(-1) ?? "",
    number: cursors.length + 1,
    back: () => setPlace({ list, cursors: cursors.slice(0, -1) }),
    on: (cursor: string) => setPlace({ list, cursors: [...cursors, cursor] }),
  };
}

type Props = {
  pages: ReturnType<typeof usePages>;
  page: { next: string | null } | undefined;
  labels?: [back: string, on: string];
};

export function Pager({ pages, page, labels: [back, on] = ["Newer", "Older"] }: Props) {
  const next = page?.next;
  if (!next && pages.number === 1) return null;
  return (
    <nav className="row spread" aria-label="Pages">
      <button type="button" className="button" disabled={pages.number === 1} onClick={pages.back}>
        {back}
      </button>
      <span className="soft" aria-live="polite">
        Page {pages.number}
      </span>
      <button
        type="button"
        className="button"
        disabled={page && !next}
        onClick={() => next && pages.on(next)}
      >
        {on}
      </button>
    </nav>
  );
}
