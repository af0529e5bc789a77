import { Link } from "wouter";
import type { SignedUp } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { Icon } from "../ui/Icon";
import { saveFile } from "./commands";
import { Welcome } from "./Welcome";

export function RecoveryCode({
  player,
  recovery_code,
  isRenewed,
}: SignedUp & { isRenewed?: boolean }) {
  const pitch = isRenewed
    ? "Your password is set, and the old code is used up. Here is the next."
    : "You are signed up. If you forget your password, this code lets you back in.";
  const note = `Name: ${player.name}\nRecovery code: ${recovery_code}\nUse it at ${location.origin}/recover\n`;
  return (
    <Welcome title="Save your recovery code" pitch={pitch} dice="key">
      <div className="card stack recovery">
        <CopyField label="Your recovery code" text={recovery_code} action="Copy" />
        <button
          type="button"
          className="button"
          onClick={() => saveFile("wordtrail-recovery.txt", note)}
        >
          <Icon name="download" />
          Save as a file
        </button>
        <p className="centred soft small">It is shown only this once. Keep it secret.</p>
      </div>
      <Link href="/" replace className="button primary large">
        I have saved it
      </Link>
    </Welcome>
  );
}
