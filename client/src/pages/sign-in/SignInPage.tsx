import { Link } from "wouter";
import { AccountForm } from "../../features/account/AccountForm";
import { AccountLayout } from "../../features/account/AccountLayout";
import { signIn } from "../../features/account/commands";
import { NameField, PasswordField } from "../../features/account/fields";
import { endDetour } from "../../lib/detours";
import { isGuest, useMe } from "../../player/session";
import { CARD_PATH } from "../../room/groupPaths";

export function SignInPage() {
  const pitch = isGuest(useMe())
    ? "Games that you played here as a guest do not come along. To keep them, sign up instead."
    : "Your rating, records and games, on any device.";
  return (
    <AccountLayout title="Sign in" pitch={pitch}>
      <div className="card stack">
        <AccountForm action="Sign in" send={signIn} onDone={endDetour}>
          {(faults) => (
            <>
              <NameField fault={faults.name} />
              <PasswordField fault={faults.password} />
            </>
          )}
        </AccountForm>
        <Link href="/recover" className="centred">
          Forgot your password?
        </Link>
      </div>
      <p className="centred soft">
        New here? <Link href="/sign-up">Sign up</Link>
      </p>
      <p className="centred soft">
        A pupil? <Link href={CARD_PATH}>Sign in with your card</Link>
      </p>
    </AccountLayout>
  );
}
