/** Fields named and typed as password managers expect. */
import { type ComponentProps, useState } from "react";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";

type Props = Partial<ComponentProps<typeof Field>>;

export function NameField(props: Props) {
  return <Field label="Name" name="username" autoComplete="username" required {...props} />;
}

/** Tells a password manager whose password a form is about. */
export function KnownName({ name }: { name: string }) {
  return <input name="username" autoComplete="username" value={name} readOnly hidden />;
}

export function PasswordField({ label = "Password", ...props }: Props) {
  const [shown, setShown] = useState(false);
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
        aria-label={`Show ${label.toLowerCase()}`}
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
      label="New password"
      autoComplete="new-password"
      minLength={8}
      hint="8 characters or more. A few odd words work well."
      {...props}
    />
  );
}
