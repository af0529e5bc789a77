import { percentScale, ticksFor } from "../lib/scale";
import "./chart.css";

export type Line = { key: string; colour: string; points: [x: number, y: number][] };

type Props = {
  /** What the chart shows, for those who cannot see it. */
  summary: string;
  lines: Line[];
  /** The labels of the horizontal axis. */
  from: string;
  to: string;
};

/** Lines on shared axes. Places are percentages, so it fits any width and its text keeps its size. */
export function LineChart({ summary, lines, from, to }: Props) {
  const all = lines.flatMap(({ points }) => points);
  const ticks = ticksFor(all.map(([, y]) => y));
  const across = percentScale(all.map(([x]) => x));
  const up = percentScale(ticks);
  const down = (y: number) => 100 - up(y);

  return (
    <div className="chart">
      <svg role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${down(tick)}%`} y2={`${down(tick)}%`} />
            <text x={-8} y={`${down(tick)}%`} dy="0.35em" textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        <text y="100%" dy="1.6em">
          {from}
        </text>
        <text x="100%" y="100%" dy="1.6em" textAnchor="end">
          {to}
        </text>
        {lines.map(({ key, colour, points }) => {
          const places = points.map(([x, y]) => [across(x), down(y)]);
          const [first, last] = [places[0], places.at(-1)];
          if (!first || !last) return null;
          return (
            <g key={key} color={colour}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                {lines.length === 1 && (
                  <polygon points={`${first[0]},100 ${places.join(" ")} ${last[0]},100`} />
                )}
                <polyline points={places.join(" ")} />
              </svg>
              <circle cx={`${last[0]}%`} cy={`${last[1]}%`} r={5} />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
