import { useState } from "react";
import { useLocation } from "wouter";
import type { Player } from "../../api/types";
import { AccountForm } from "../../features/account/AccountForm";
import { replaceRecoveryCode } from "../../features/account/commands";
import { KnownName, PasswordField } from "../../features/account/fields";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";

export function NewRecoveryCode({ me }: { me: Player }) {
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  return (
    <section className="card stack">
      <h2>Recovery code</h2>
      <p className="soft">It lets you back in if you forget your password. Lost yours?</p>
      <Button onClick={() => setAsking(true)}>Get a new recovery code</Button>
      {asking && (
        <Sheet title="A new recovery code" onClose={() => setAsking(false)}>
          <p>Your old code will stop working.</p>
          <AccountForm
            action="Show the new code"
            send={({ password }: { password: string }) => replaceRecoveryCode(me, password)}
            // That page shows a code until it is saved.
            onDone={() => navigate("/recover")}
          >
            {(faults) => (
              <>
                <KnownName name={me.name} />
                <PasswordField fault={faults.password} />
              </>
            )}
          </AccountForm>
        </Sheet>
      )}
    </section>
  );
}
