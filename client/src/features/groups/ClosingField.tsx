import { t } from "@lingui/core/macro";
import { Refusal } from "../../api/errors";
import { dateAndTime } from "../../lib/wording";
import { Field } from "../../ui/Field";

type Props = { value: string; onChange: (value: string) => void; fault?: string };

export function ClosingField({ value, ...props }: Props) {
  const at = new Date(value).getTime();
  const weekday = Number.isNaN(at) ? "" : dateAndTime(at, { weekday: "long" });
  return (
    <Field
      label={t`Closing time`}
      type="datetime-local"
      max="9999-12-31T23:59"
      value={value}
      hint={weekday ? t`${weekday}, in your own time zone.` : t`In your own time zone.`}
      {...props}
    />
  );
}

/** The field's value as the API takes it. */
export function closingTime(value: string): number {
  const at = new Date(value).getTime();
  if (Number.isNaN(at))
    throw new Refusal("invalid_request", t`Give a day and a time.`, "closes_at");
  return at;
}
