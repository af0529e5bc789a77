import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Button } from "./Button";

type Props<Item> = {
  items: Item[];
  few: number;
  allLabel: string;
  children: (shown: Item[]) => ReactNode;
};

/** The start of a long list, so that what lies below it stays within reach. */
export function FirstFew<Item>({ items, few, allLabel, children }: Props<Item>) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {children(showsAll ? items : items.slice(0, few))}
      {items.length > few && (
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer` : allLabel}
        </Button>
      )}
    </>
  );
}
