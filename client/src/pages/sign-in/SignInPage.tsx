import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
    ? t`Games that you played here as a guest do not come along. To keep them, sign up instead.`
    : t`Your rating, records and games, on any device.`;
  return (
    <AccountLayout title={t`Sign in`} pitch={pitch}>
      <div className="card stack">
        <AccountForm action={t`Sign in`} send={signIn} onDone={endDetour}>
          {(faults) => (
            <>
              <NameField fault={faults.name} />
              <PasswordField fault={faults.password} />
            </>
          )}
        </AccountForm>
        <Link href="/recover" className="centred">
          <Trans>Forgot your password?</Trans>
        </Link>
      </div>
      <p className="centred soft">
        <Trans>
          New here? <Link href="/sign-up">Sign up</Link>
        </Trans>
      </p>
      <p className="centred soft">
        <Trans>
          A pupil? <Link href={CARD_PATH}>Sign in with your card</Link>
        </Trans>
      </p>
    </AccountLayout>
  );
}
