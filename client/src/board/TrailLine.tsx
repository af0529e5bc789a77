import { type Cell, centreOf, type Path } from "./geometry";

type Props = { places: Path; rows: number; columns: number; colour?: string; look?: string };

/** The line joining a trail's dice. It is drawn under them, so it shows only in the gaps. */
export function TrailLine({ places, rows, columns, colour, look }: Props) {
  return (
    <svg
      className="board-trail"
      viewBox={`0 0 ${columns} ${rows}`}
      style={{ stroke: colour }}
      data-look={look}
      aria-hidden="true"
    >
      {places.slice(1).map((place, step) => {
        const from = centreOf(places[step] as Cell);
        const to = centreOf(place);
        return <line key={place.join()} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
      })}
    </svg>
  );
}
