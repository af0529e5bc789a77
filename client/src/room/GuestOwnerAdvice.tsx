import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";

/** A room is kept for longer than a guest's sign-in lasts. */
export function GuestOwnerAdvice() {
  const days = 90;
  return (
    <p className="advice">
      <Trans>
        Only this browser knows you, and it forgets after{" "}
        <Plural value={days} one="# day" other="# days" /> away.
      </Trans>{" "}
      <Trans>
        <Link href="/sign-up">Sign up</Link> to keep your rooms.
      </Trans>
    </p>
  );
}
