import "./meter.css";

/** A bar that is filled from 0 to 1. The fill slides and never resizes, so it causes no layout. */
export function Meter({ share }: { share: number }) {
  return (
    <span className="meter">
      <span style={{ translate: `${100 * (share - 1)}%` }} />
    </span>
  );
}
