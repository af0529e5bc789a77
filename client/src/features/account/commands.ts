import { t } from "@lingui/core/macro";
import { request } from "../../api/http";
import type { Player, Schema, SignedUp } from "../../api/types";
import { goHome } from "../../game/navigation";
import { saveFile } from "../../lib/saveFile";
import { forgetPlayerInEveryTab, setPlayer, signInWith } from "../../player/session";
import { toast } from "../../ui/Toast";
import { unsavedCode } from "./unsavedCode";

/** The field for the name is called `username`, as password managers expect. */
type Credentials = { username: string; password: string };

async function keepCode(pending: Promise<SignedUp>, isRenewed: boolean) {
  const answer = await pending;
  const { player, recovery_code: code } = answer;
  unsavedCode.set({ playerId: player.id, name: player.name, code, isRenewed });
  return answer;
}

export async function signIn({ username: name, password }: Credentials) {
  await signInWith(request("POST", "/tokens", { body: { name, password } }));
  // The unsaved recovery code may have been used on another device by now.
  unsavedCode.set(null);
}

export function signUp({ username: name, password }: Credentials) {
  return signInWith(keepCode(request("POST", "/accounts", { body: { name, password } }), false));
}

export function recover({
  username: name,
  recovery_code,
  password,
}: Credentials & { recovery_code: string }) {
  const body = { name, recovery_code, password };
  return signInWith(keepCode(request("POST", "/accounts/recover", { body }), true));
}

export async function replaceRecoveryCode({ id, name }: Player, password: string) {
  const { recovery_code: code } = await request("POST", "/me/recovery-code", {
    body: { password },
  });
  unsavedCode.set({ playerId: id, name, code, isRenewed: true, replacesLost: true });
}

/** Leaves nothing of the player for whoever uses this browser next. */
async function leave() {
  forgetPlayerInEveryTab();
  goHome();
  await setPlayer(null);
}

export async function signOut() {
  await request("DELETE", "/tokens/current");
  await leave();
}

export async function changePassword({ current_password, password }: Schema<"NewPassword">) {
  await request("PUT", "/me/password", { body: { current_password, password } });
  toast.set(t`Password changed. Other devices are signed out.`);
}

export async function deleteMe(me: Player, { password }: Schema<"Confirmation">) {
  await request("DELETE", "/me", { body: { password } });
  await leave();
  toast.set(me.guest ? t`Your profile is deleted.` : t`Your account is deleted.`);
}

/** Fetched first, because a plain download link would save a refusal as if it were the data. */
export async function downloadMyData() {
  const data = await request("GET", "/me/export", { timeoutMs: 60_000 });
  saveFile("wordtrail.json", JSON.stringify(data, null, 2));
}
