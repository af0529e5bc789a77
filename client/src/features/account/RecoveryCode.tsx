import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { detourStart } from "../../lib/detours";
import { saveFile } from "../../lib/saveFile";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { AccountLayout, KEY } from "./AccountLayout";
import { type UnsavedCode, unsavedCode } from "./unsavedCode";

function pitchFor({ isRenewed, replacesLost }: UnsavedCode): string {
  if (replacesLost) return t`The old code no longer works. This one lets you back in.`;
  return isRenewed
    ? t`Your password is set, and the old code is used up. Here is the next.`
    : t`You are signed up. If you forget your password, this code lets you back in.`;
}

export function RecoveryCode(unsaved: UnsavedCode) {
  const { name, code } = unsaved;
  const address = `${location.origin}/recover`;
  const note = [t`Name: ${name}`, t`Recovery code: ${code}`, t`Use it at ${address}`, ""].join(
    "\n",
  );
  const fileName = t({
    message: "wordtrail-recovery",
    comment: "The name of a file that holds a recovery code",
  });
  return (
    <AccountLayout title={t`Save your recovery code`} pitch={pitchFor(unsaved)} dice={KEY}>
      <div className="card stack recovery">
        <CopyField label={t`Your recovery code`} text={code} action={t`Copy`} />
        <Button onClick={() => saveFile(`${fileName}.txt`, note)}>
          <Icon name="download" />
          <Trans>Save as a file</Trans>
        </Button>
        <p className="centred soft small">
          <Trans>Keep it secret. It cannot be shown again later.</Trans>
        </p>
      </div>
      <Link
        {...detourStart()}
        replace
        className="button primary large"
        onClick={() => unsavedCode.set(null)}
      >
        <Trans>I have saved it</Trans>
      </Link>
    </AccountLayout>
  );
}
