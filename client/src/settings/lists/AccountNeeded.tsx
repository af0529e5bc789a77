import { Link } from "wouter";

export function AccountNeeded() {
  return (
    <p>
      Lists are kept in an account, for any device. <Link href="/sign-up">Sign up</Link>, which is
      free and takes no e-mail, or <Link href="/sign-in">sign in</Link>. You will come back here.
    </p>
  );
}
