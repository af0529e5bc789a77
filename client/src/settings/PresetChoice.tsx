import { t } from "@lingui/core/macro";
import { Choice } from "../ui/Choice";
import type { Options } from "./options";
import { PRESETS, type PresetName, presetOf, withPreset } from "./presets";

const ALL = Object.keys(PRESETS) as PresetName[];

type Props = { options: Options; onChange: (options: Options) => void; among?: PresetName[] };

export function PresetChoice({ options, onChange, among = ALL }: Props) {
  return (
    <Choice
      legend={t`Game`}
      hideLegend
      choices={among.map((preset) => [preset, PRESETS[preset].name])}
      value={presetOf(options)}
      onChange={(preset) => onChange(withPreset(options, preset as PresetName))}
    />
  );
}
