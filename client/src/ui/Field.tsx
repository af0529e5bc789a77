import { type ComponentProps, useId } from "react";
import { FieldError } from "./FieldError";

type FieldProps = Omit<ComponentProps<"input">, "onChange"> & {
  label: string;
  fault?: string;
  hint?: string;
  onChange?: (value: string) => void;
};

/** Its children stand beside the input. */
export function Field({ label, onChange, fault, hint, children, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-row">
        <input
          id={id}
          className="input"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => onChange?.(event.target.value)}
          aria-invalid={!!fault}
          aria-describedby={hint && `${id}-hint`}
          {...input}
        />
        {children}
      </div>
      {hint && (
        <p id={`${id}-hint`} className="soft small">
          {hint}
        </p>
      )}
      {fault && <FieldError label={label} reason={fault} />}
    </div>
  );
}
