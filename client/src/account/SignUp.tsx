import { useState } from "react";
import { Link } from "wouter";
import type { SignedUp } from "../api/types";
import { LONGEST_NAME } from "../player/NameForm";
import { useMe } from "../player/session";
import { AccountForm } from "./AccountForm";
import { signUp } from "./commands";
import { NameField, NewPasswordField } from "./fields";
import { RecoveryCode } from "./RecoveryCode";
import { Welcome } from "./Welcome";

export function SignUp() {
  const me = useMe();
  const [signedUp, setSignedUp] = useState<SignedUp | null>(null);
  if (signedUp) return <RecoveryCode {...signedUp} />;
  const pitch = me?.guest
    ? "Earn a rating, and keep every game that you played as a guest."
    : "Earn a rating and keep your records. It is free, and takes no e-mail.";
  return (
    <Welcome title="Sign up" pitch={pitch} dice="join">
      <div className="card">
        <AccountForm action="Sign up" send={signUp} onDone={setSignedUp}>
          {(faults) => (
            <>
              <NameField
                defaultValue={me?.guest ? me.name : ""}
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
    </Welcome>
  );
}
