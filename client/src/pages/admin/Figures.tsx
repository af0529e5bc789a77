export type Figure = [name: string, value: string];

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl className="admin-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt className="soft small">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
