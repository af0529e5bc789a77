import { type Options, refusedOption } from "./options";

/** What ties a control to one option. */
export type Binding = {
  value: string;
  /** `others` are the options that change with it. */
  onChange: (value: string, others?: Options) => void;
  fault?: string;
};
export type FieldsProps = {
  bind: (name: keyof Options) => Binding;
  /** For a sheet to print, which has no clock and no turns. */
  onPaper?: boolean;
  /** An assignment has no turns, and its form has its own field for the list. */
  forAssignment?: boolean;
  /** The game keeps a typed board that the form cannot show. */
  keepsBoard?: boolean;
};

export function bindOptions(
  options: Options,
  onChange: (options: Options) => void,
  error: Error | null,
): FieldsProps["bind"] {
  const fault = refusedOption(error);
  return (name) => ({
    value: options[name] ?? "",
    onChange: (value, others) => onChange({ ...options, ...others, [name]: value }),
    fault: fault?.name === name ? fault.reason : undefined,
  });
}
