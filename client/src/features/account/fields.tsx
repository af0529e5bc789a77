/** Fields named and typed as password managers expect. */
import { t } from "@lingui/core/macro";
import { type ComponentProps, useState } from "react";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";

type Props = Partial<ComponentProps<typeof Field>>;

export function NameField(props: Props) {
  return <Field label={t`Name`} name="username" autoComplete="username" required {...props} />;
}

/** Tells a password manager whose password a form is about. */
export function KnownName({ name }: { name: string }) {
  return <input name="username" autoComplete="username" value={name} readOnly hidden />;
}

export function PasswordField({
  label = t`Password`,
  showLabel,
  ...props
}: Props & { showLabel?: string }) {
  const [shown, setShown] = useState(false);
  const usualShowLabel =
    props.name === "current_password" ? t`Show current password` : t`Show password`;
  return (
    <Field
      label={label}
      name="password"
      type={shown ? "text" : "password"}
      autoComplete="current-password"
      required
      {...props}
    >
      <button
        type="button"
        className="icon-button reveal"
        aria-label={showLabel ?? usualShowLabel}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      >
        <Icon name="eye" />
      </button>
    </Field>
  );
}

export function NewPasswordField(props: Props) {
  return (
    <PasswordField
      label={t`New password`}
      showLabel={props.label ? undefined : t`Show new password`}
      autoComplete="new-password"
      minLength={8}
      hint={t`8 characters or more. A few odd words work well.`}
      {...props}
    />
  );
}
