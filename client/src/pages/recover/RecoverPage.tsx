import { Link } from "wouter";
import { AccountForm } from "../../features/account/AccountForm";
import { AccountLayout } from "../../features/account/AccountLayout";
import { recover } from "../../features/account/commands";
import { NameField, NewPasswordField } from "../../features/account/fields";
import { RecoveryCode } from "../../features/account/RecoveryCode";
import { useUnsavedCode } from "../../features/account/unsavedCode";
import { Field } from "../../ui/Field";

export function RecoverPage() {
  const unsaved = useUnsavedCode();
  if (unsaved) return <RecoveryCode {...unsaved} />;
  return (
    <AccountLayout
      title="Forgotten password"
      pitch="The recovery code that you saved sets a new one."
      dice="key"
    >
      <div className="card">
        <AccountForm action="Set password" send={recover}>
          {(faults) => (
            <>
              <NameField fault={faults.name} />
              <Field
                label="Recovery code"
                name="recovery_code"
                autoComplete="one-time-code"
                autoCapitalize="characters"
                placeholder="Four groups of four"
                required
                fault={faults.recovery_code}
              />
              <NewPasswordField fault={faults.password} />
            </>
          )}
        </AccountForm>
      </div>
      <p className="centred soft">
        No code? Whoever runs this server can reset your password. Then{" "}
        <Link href="/sign-in">sign in</Link>.
      </p>
    </AccountLayout>
  );
}
