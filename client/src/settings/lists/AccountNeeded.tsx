import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";

export function AccountNeeded() {
  return (
    <p>
      <Trans>
        Lists are kept in an account, for any device. <Link href="/sign-up">Sign up</Link>, which is
        free and takes no e-mail, or <Link href="/sign-in">sign in</Link>. You will come back here.
      </Trans>
    </p>
  );
}
