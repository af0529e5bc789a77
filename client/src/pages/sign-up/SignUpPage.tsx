import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, Redirect } from "wouter";
import { AccountForm } from "../../features/account/AccountForm";
import { AccountLayout } from "../../features/account/AccountLayout";
import { signUp } from "../../features/account/commands";
import { NameField, NewPasswordField } from "../../features/account/fields";
import { RecoveryCode } from "../../features/account/RecoveryCode";
import { useUnsavedCode } from "../../features/account/unsavedCode";
import { LONGEST_NAME } from "../../player/NameForm";
import { hasAccount, useMe } from "../../player/session";
import { Loading } from "../../ui/Notice";

export function SignUpPage() {
  const me = useMe();
  const unsaved = useUnsavedCode();
  if (me === undefined) return <Loading />;
  if (unsaved) return <RecoveryCode {...unsaved} />;
  if (hasAccount(me)) return <Redirect to="/me" replace />;
  const pitch = me
    ? t`Earn a rating, and keep every game that you played as a guest.`
    : t`Earn a rating and keep your records. It is free, and takes no e-mail.`;
  return (
    <AccountLayout title={t`Sign up`} pitch={pitch}>
      <div className="card">
        <AccountForm action={t`Sign up`} send={signUp}>
          {(faults) => (
            <>
              <NameField
                defaultValue={me?.name}
                maxLength={LONGEST_NAME}
                hint={t`Other players see it, and you sign in with it.`}
                fault={faults.name}
              />
              <NewPasswordField label={t`Password`} fault={faults.password} />
            </>
          )}
        </AccountForm>
      </div>
      <p className="centred soft">
        <Trans>
          Have an account? <Link href="/sign-in">Sign in</Link>
        </Trans>
      </p>
    </AccountLayout>
  );
}
