import { Link } from "wouter";
import "../settings/options.css";

/** A room is kept for longer than a guest's sign-in lasts. */
export function GuestOwnerAdvice() {
  return (
    <p className="advice">
      Only this browser knows you, and it forgets after 90 days away.{" "}
      <Link href="/sign-up">Sign up</Link> to keep your rooms.
    </p>
  );
}
