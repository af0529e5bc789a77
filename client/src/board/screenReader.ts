import type { PointerEvent } from "react";

/**
 * Whether a press may be a screen reader's double tap, whose place and target cannot be trusted.
 * VoiceOver's finger has no size, and TalkBack's is a mouse with no pressure.
 */
export function mayBeScreenReader(press: PointerEvent): boolean {
  const { width, pressure, pointerType, buttons, clientX: x, clientY: y } = press;
  const { left, right, top, bottom } = (press.target as Element).getBoundingClientRect();
  const missesTarget = x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  // Safari's real mouse may have no pressure either.
  const isWeightless = pressure === 0 && (buttons === 0 || navigator.maxTouchPoints > 0);
  return width < 1 || missesTarget || (pointerType === "mouse" && isWeightless);
}
