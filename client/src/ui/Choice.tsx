import { useId } from "react";
import { FieldError } from "./FieldError";

type Props = {
  legend: string;
  /** Values and their labels. The first is the default. */
  choices: [string, string][];
  value: string | undefined;
  onChange: (value: string) => void;
  disabled?: boolean;
  fault?: string;
  /** Shows the legend only to screen readers. */
  hideLegend?: boolean;
};

/** Radio buttons, side by side. */
export function Choice({ legend, choices, value, onChange, disabled, fault, hideLegend }: Props) {
  const name = useId();
  const current = value || choices[0]?.[0];
  return (
    <fieldset className="field" disabled={disabled}>
      <legend className={hideLegend ? "spoken-only" : undefined}>{legend}</legend>
      <div className="choices">
        {choices.map(([choice, label]) => (
          <label key={choice}>
            <input
              type="radio"
              name={name}
              checked={choice === current}
              onChange={() => onChange(choice)}
            />
            {label}
          </label>
        ))}
      </div>
      {fault && <FieldError label={legend} reason={fault} />}
    </fieldset>
  );
}
