export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl className="admin-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt className="soft small">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
