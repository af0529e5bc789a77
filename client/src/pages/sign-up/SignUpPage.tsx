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
    ? "Earn a rating, and keep every game that you played as a guest."
    : "Earn a rating and keep your records. It is free, and takes no e-mail.";
  return (
    <AccountLayout title="Sign up" pitch={pitch} dice="join">
      <div className="card">
        <AccountForm action="Sign up" send={signUp}>
          {(faults) => (
            <>
              <NameField
                defaultValue={me?.name}
                maxLength={LONGEST_NAME}
                hint="Other players see it, and you sign in with it."
                fault={faults.name}
              />
              <NewPasswordField label="Password" fault={faults.password} />
            </>
          )}
        </AccountForm>
      </div>
      <p className="centred soft">
        Have an account? <Link href="/sign-in">Sign in</Link>
      </p>
    </AccountLayout>
  );
}
