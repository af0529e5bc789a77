/** The animation and sound for an accepted word. It is only decoration, so it stays out of React's renders. */
import { t } from "@lingui/core/macro";
import type { Point } from "../board/geometry";
import { mayMove, vibrate } from "../lib/motion";
import { sounds } from "../lib/sound";
import { figure } from "../lib/wording";
import "./celebrate.css";

/** By size: for words of 5, 6, 7, and 8 letters or more. */
const PRAISE = ["", t`Nice!`, t`Great!`, t`Superb!`, t`Amazing!`];
const FLIGHT_MS = 800;
const SPARKS_A_SIZE = 4;

export function celebrate({ word, points }: { word: string; points: number }) {
  const size = Math.max(0, Math.min(word.length - 4, PRAISE.length - 1));
  sounds.accepted(Math.min(word.length - 2, 5));
  vibrate(...Array.from({ length: 2 * size + 1 }, (_, step) => (step % 2 ? 45 : 22)));

  // It starts above the board, where it hides no letter of the next word.
  const start = document.querySelector(".round .feedback");
  const score = document.querySelector(".round figure strong, .round [data-me] .standing-score");
  if (!start || !mayMove()) return;
  const from = centreOf(start);
  const to = centreOf(score ?? start);

  const scale = 1 + size * 0.16;
  const badge = launch("flying-points", FLIGHT_MS + size * 120, [
    { transform: place(from, 0.3), easing: "cubic-bezier(0.2, 1.6, 0.5, 1)" },
    { transform: place(from, scale), offset: 0.5, easing: "cubic-bezier(0.5, 0, 0.9, 0.6)" },
    { transform: place(to, 0.45), opacity: 1, offset: 0.92 },
    { transform: place(to, 0.3), opacity: 0 },
  ]);
  badge.dataset.text = `${PRAISE[size]} +${figure(points)}`.trim();
  badge.dataset.size = String(size);

  const sparks = size && SPARKS_A_SIZE * (size + 1);
  for (let spark = 0; spark < sparks; spark++) {
    const angle = (2 * Math.PI * (spark + 0.5)) / sparks;
    const reach = (55 + size * 18) * (spark % 2 ? 1 : 1.3);
    const end = { x: from.x + Math.cos(angle) * reach * 1.2, y: from.y + Math.sin(angle) * reach };
    launch("spark", FLIGHT_MS, [
      { transform: place(from, 0.5), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: `${place(end, 1)} rotate(${spark}rad)`, opacity: 1, offset: 0.7 },
      { transform: `${place(end, 0.3)} rotate(${spark}rad)`, opacity: 0 },
    ]).style.background = `var(--hue-${spark % 8})`;
  }
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function place({ x, y }: Point, scale: number): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
}

/** An element that lives for one animation. */
function launch(className: string, duration: number, frames: Keyframe[]): HTMLElement {
  const element = Object.assign(document.createElement("span"), { className });
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  element.animate(frames, duration).onfinish = () => element.remove();
  return element;
}
