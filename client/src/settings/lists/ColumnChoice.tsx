import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useId } from "react";
import type { Table } from "./useListEditing";

type Props = { table: Table; onChoose: (column: number | undefined) => void };

export function ColumnChoice({ table: { reading, hasAll }, onChoose }: Props) {
  const id = useId();
  return (
    <div className="list-column small">
      <label htmlFor={id}>
        <Trans>Column of words</Trans>
      </label>
      <select
        id={id}
        className="input"
        value={reading.column ?? ""}
        onChange={({ target: { value } }) => onChoose(value ? Number(value) : undefined)}
      >
        {hasAll && (
          <option value="">
            <Trans>Every column</Trans>
          </option>
        )}
        {reading.columns?.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two columns may have one heading
          <option key={index} value={index}>
            {columnName(name, index + 1)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The server numbers a column that has no heading. */
function columnName(name: string, number: number): string {
  return name === `Column ${number}` ? t`Column ${number}` : name;
}
