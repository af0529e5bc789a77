import { type Cell, centreOf, type Path } from "./geometry";

/** The line joining a trail's dice. It is drawn under them, so it shows only in the gaps. */
export function TrailLine(props: { places: Path; rows: number; columns: number }) {
  const { places, rows, columns } = props;
  return (
    <svg className="board-trail" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {places.slice(1).map((place, step) => {
        const from = centreOf(places[step] as Cell);
        const to = centreOf(place);
        return <line key={place.join()} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
      })}
    </svg>
  );
}
