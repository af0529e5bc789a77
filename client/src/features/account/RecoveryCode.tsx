import { Link } from "wouter";
import { detourStart } from "../../lib/detours";
import { saveFile } from "../../lib/saveFile";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Icon } from "../../ui/Icon";
import { AccountLayout } from "./AccountLayout";
import { type UnsavedCode, unsavedCode } from "./unsavedCode";

function pitchFor({ isRenewed, replacesLost }: UnsavedCode): string {
  if (replacesLost) return "The old code no longer works. This one lets you back in.";
  return isRenewed
    ? "Your password is set, and the old code is used up. Here is the next."
    : "You are signed up. If you forget your password, this code lets you back in.";
}

export function RecoveryCode(unsaved: UnsavedCode) {
  const { name, code } = unsaved;
  const note = `Name: ${name}\nRecovery code: ${code}\nUse it at ${location.origin}/recover\n`;
  return (
    <AccountLayout title="Save your recovery code" pitch={pitchFor(unsaved)} dice="key">
      <div className="card stack recovery">
        <CopyField label="Your recovery code" text={code} action="Copy" />
        <Button onClick={() => saveFile("wordtrail-recovery.txt", note)}>
          <Icon name="download" />
          Save as a file
        </Button>
        <p className="centred soft small">Keep it secret. It cannot be shown again later.</p>
      </div>
      <Link
        {...detourStart()}
        replace
        className="button primary large"
        onClick={() => unsavedCode.set(null)}
      >
        I have saved it
      </Link>
    </AccountLayout>
  );
}
