import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { Link, Redirect } from "wouter";
import type { Player, Schema } from "../../api/types";
import { AccountForm } from "../../features/account/AccountForm";
import { changePassword, deleteMe, downloadMyData } from "../../features/account/commands";
import { KnownName, NewPasswordField, PasswordField } from "../../features/account/fields";
import { useTitle } from "../../lib/useTitle";
import { NameForm } from "../../player/NameForm";
import { isPupil, useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { GroupsLeftBehind } from "./GroupsLeftBehind";
import { NewRecoveryCode } from "./NewRecoveryCode";
import "../../features/account/account.css";

export function AccountPage() {
  useTitle(t`Settings`);
  const me = useMe();
  if (me === undefined) return <Loading />;
  if (me === null) return <Redirect to="/sign-in" replace />;
  return (
    <div className="stack narrow account">
      <div className="row spread">
        <h1>
          <Trans>Settings</Trans>
        </h1>
        <Link href="/me">
          <Trans>My profile</Trans>
        </Link>
      </div>
      <section className="card">
        {isPupil(me) ? (
          <p>
            <Trans>Your teacher can change your name, or delete your profile.</Trans>
          </p>
        ) : (
          <NameForm name={me.name} isSignInName={!me.guest} />
        )}
        {!me.guest && (
          <p className="soft hint">
            <Trans>You sign in with this name.</Trans>
          </p>
        )}
      </section>
      {!me.guest && <Password name={me.name} />}
      {!me.guest && <NewRecoveryCode me={me} />}
      <MyData me={me} />
    </div>
  );
}

function Password({ name }: { name: string }) {
  // A fresh form empties the fields, and shows a password manager that the change went through.
  const [changes, setChanges] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <section className="card stack">
      <h2 ref={heading} tabIndex={-1}>
        <Trans>Password</Trans>
      </h2>
      <AccountForm
        key={changes}
        action={t`Change password`}
        look="pine"
        send={changePassword}
        onDone={() => {
          setChanges(changes + 1);
          heading.current?.focus();
        }}
      >
        {(faults) => (
          <>
            <KnownName name={name} />
            <PasswordField
              label={t`Current password`}
              name="current_password"
              fault={faults.current_password}
            />
            <NewPasswordField fault={faults.password} />
          </>
        )}
      </AccountForm>
    </section>
  );
}

function MyData({ me }: { me: Player }) {
  const downloading = useMutation({ mutationFn: downloadMyData });
  const [deleting, setDeleting] = useState(false);
  const deleteLabel = me.guest ? t`Delete my profile` : t`Delete my account`;
  const question = me.guest ? t`Delete my profile?` : t`Delete my account?`;
  return (
    <section className="card stack">
      <h2>
        <Trans>Your data</Trans>
      </h2>
      <div className="row account-data">
        <Button disabled={downloading.isPending} onClick={() => downloading.mutate()}>
          <Icon name="download" />
          <Trans>Download my data</Trans>
        </Button>
        {!isPupil(me) && (
          <Button look="danger" onClick={() => setDeleting(true)}>
            {deleteLabel}
          </Button>
        )}
      </div>
      <Problem error={downloading.error} />
      {deleting && (
        <Sheet title={question} onClose={() => setDeleting(false)}>
          <p>
            <Trans>
              Your name, records and history go for good. In other players’ games you become “Former
              player”.
            </Trans>
          </p>
          <GroupsLeftBehind />
          <AccountForm
            action={t`Delete for good`}
            look="danger"
            send={(entries: Schema<"Confirmation">) => deleteMe(me, entries)}
          >
            {(faults) =>
              !me.guest && (
                <>
                  <KnownName name={me.name} />
                  <PasswordField fault={faults.password} />
                </>
              )
            }
          </AccountForm>
        </Sheet>
      )}
    </section>
  );
}
