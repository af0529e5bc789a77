import { Refusal } from "../../api/errors";
import { Field } from "../../ui/Field";

type Props = { value: string; onChange: (value: string) => void; fault?: string };

export function ClosingField({ value, ...props }: Props) {
  const weekday = value && `${new Date(value).toLocaleDateString([], { weekday: "long" })}, in`;
  return (
    <Field
      label="Closing time"
      type="datetime-local"
      max="9999-12-31T23:59"
      value={value}
      hint={`${weekday || "In"} your own time zone.`}
      {...props}
    />
  );
}

/** The field's value as the API takes it. */
export function closingTime(value: string): number {
  const at = new Date(value).getTime();
  if (Number.isNaN(at)) throw new Refusal("invalid_request", "Give a day and a time.", "closes_at");
  return at;
}
