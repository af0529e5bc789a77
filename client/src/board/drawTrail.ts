/** Puts a trail on a board's elements. A drag does so at every tile, so it bypasses React. */
import { type Cell, centreOf, type Path, stepOf } from "./geometry";

export type Trail = {
  path: Path;
  /** Any CSS colour; the default is the colour of tracing. */
  colour?: string;
  /** `numbered` marks the start and the order; `fading` clears itself after a moment. */
  look?: "numbered" | "fading";
};

const SVG = "http://www.w3.org/2000/svg";

/** `grid` holds the line's SVG, and then a die for each cell of `layout`. */
export function drawTrail(grid: Element, layout: Cell[][], trail: Trail | null | undefined) {
  const { path, colour, look } = trail ?? { path: [] };
  const [svg, ...dice] = [...grid.children] as [SVGElement, ...HTMLElement[]];
  const cells = layout.flat();
  const columns = layout[0]?.length ?? 0;

  for (const [index, die] of dice.entries()) {
    const step = stepOf(path, cells[index] as Cell);
    if (step >= 0) light(die, step, colour, look);
    else if (die.hasAttribute("data-step")) light(die, null);
  }

  const centres = path
    .map((cell) => stepOf(cells, cell))
    .map((index) => centreOf([Math.floor(index / columns), index % columns]));
  svg.style.stroke = colour ?? "";
  setAttributes(svg, { "data-look": look });
  while (svg.children.length > Math.max(0, path.length - 1)) svg.lastChild?.remove();
  for (const [step, to] of centres.slice(1).entries()) {
    const line = svg.children[step] ?? svg.appendChild(document.createElementNS(SVG, "line"));
    setAttributes(line, { x1: centres[step]?.x, y1: centres[step]?.y, x2: to.x, y2: to.y });
  }
}

/** The colour is set on each die. Set on the board, a change would restyle them all. */
function light(die: HTMLElement, step: number | null, colour = "", look?: string) {
  setAttributes(die, {
    "data-step": step === null ? undefined : step + 1,
    "data-look": look,
    "aria-pressed": die.tagName === "BUTTON" ? step !== null : undefined,
  });
  for (const [name, value] of Object.entries({ "--step": String(step ?? ""), "--lit": colour }))
    if (die.style.getPropertyValue(name) !== value) die.style.setProperty(name, value);
}

/** Writes only what has changed, since any write restyles the element. */
function setAttributes(
  element: Element,
  values: Record<string, string | number | boolean | undefined>,
) {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}
