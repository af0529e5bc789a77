import { type KeyboardEvent, useState } from "react";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Makes a grid of buttons one tab stop, within which the arrow keys move. */
export function useArrowKeys(rows: number, columns: number) {
  const [tabStop, setTabStop] = useState(0);

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    const row = Math.floor(from / columns) + arrow[0];
    const column = (from % columns) + arrow[1];
    if (row < 0 || row >= rows || column < 0 || column >= columns) return;
    setTabStop(row * columns + column);
    buttons[row * columns + column]?.focus();
  }

  return { tabStop, onKeyDown };
}
