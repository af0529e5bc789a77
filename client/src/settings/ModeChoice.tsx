import { t } from "@lingui/core/macro";
import type { ModeName } from "../api/types";
import { Choice } from "../ui/Choice";
import { MODES } from "./modes";

type Props = { mode: ModeName; onChange: (mode: ModeName) => void };

export function ModeChoice({ mode, onChange }: Props) {
  return (
    <Choice
      legend={t`Game`}
      hideLegend
      choices={Object.entries(MODES).map(([value, { name }]) => [value, name])}
      value={mode}
      onChange={(value) => onChange(value as ModeName)}
    />
  );
}
