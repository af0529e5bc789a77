export function Counter({ label, value }: { label: string; value: number }) {
  return (
    <figure className="counter" aria-label={label}>
      {/* The key replays the animation at each new value. */}
      <strong key={value}>{value}</strong>
      <span className="soft" aria-hidden="true">
        {label}
      </span>
    </figure>
  );
}
