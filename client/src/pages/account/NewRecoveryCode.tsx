import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      <h2>
        <Trans>Recovery code</Trans>
      </h2>
      <p className="soft">
        <Trans>It lets you back in if you forget your password. Lost yours?</Trans>
      </p>
      <Button onClick={() => setAsking(true)}>
        <Trans>Get a new recovery code</Trans>
      </Button>
      {asking && (
        <Sheet title={t`A new recovery code`} onClose={() => setAsking(false)}>
          <p>
            <Trans>Your old code will stop working.</Trans>
          </p>
          <AccountForm
            action={t`Show the new code`}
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
