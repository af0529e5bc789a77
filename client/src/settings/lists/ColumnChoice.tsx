import { useId } from "react";
import type { Table } from "./useListEditing";

type Props = { table: Table; onChoose: (column: number | undefined) => void };

export function ColumnChoice({ table: { reading, hasAll }, onChoose }: Props) {
  const id = useId();
  return (
    <div className="list-column small">
      <label htmlFor={id}>Column of words</label>
      <select
        id={id}
        className="input"
        value={reading.column ?? ""}
        onChange={({ target: { value } }) => onChoose(value ? Number(value) : undefined)}
      >
        {hasAll && <option value="">Every column</option>}
        {reading.columns?.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two columns may have one heading
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
