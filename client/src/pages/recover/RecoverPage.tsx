import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { AccountForm } from "../../features/account/AccountForm";
import { AccountLayout, KEY } from "../../features/account/AccountLayout";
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
      title={t`Forgotten password`}
      pitch={t`The recovery code that you saved sets a new one.`}
      dice={KEY}
    >
      <div className="card">
        <AccountForm action={t`Set password`} send={recover}>
          {(faults) => (
            <>
              <NameField fault={faults.name} />
              <Field
                label={t`Recovery code`}
                name="recovery_code"
                autoComplete="one-time-code"
                autoCapitalize="characters"
                placeholder={t({
                  message: "Four groups of four",
                  comment: "The characters of a recovery code",
                })}
                required
                fault={faults.recovery_code}
              />
              <NewPasswordField fault={faults.password} />
            </>
          )}
        </AccountForm>
      </div>
      <p className="centred soft">
        <Trans>
          No code? Whoever runs this server can reset your password. Then{" "}
          <Link href="/sign-in">sign in</Link>.
        </Trans>
      </p>
    </AccountLayout>
  );
}
