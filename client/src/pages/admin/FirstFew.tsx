import { type ReactNode, useState } from "react";
import { count } from "../../lib/wording";
import { Button } from "../../ui/Button";

type Props<Item> = {
  items: Item[];
  few: number;
  noun: string;
  children: (shown: Item[]) => ReactNode;
};

/** The start of a long list, so that what lies below it stays within reach. */
export function FirstFew<Item>({ items, few, noun, children }: Props<Item>) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {children(showsAll ? items : items.slice(0, few))}
      {items.length > few && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${count(items.length, noun)}`}
        </Button>
      )}
    </>
  );
}
