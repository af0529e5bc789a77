import { type ComponentProps, useMemo } from "react";
import { Board } from "../board/Board";

/** A decoration: a word on a row of dice. */
export function DiceWord({ word, ...box }: ComponentProps<"div"> & { word: string }) {
  const tiles = useMemo(() => [[...word]], [word]);
  return (
    <div {...box} aria-hidden="true">
      <Board tiles={tiles} />
    </div>
  );
}
