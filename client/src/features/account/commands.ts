import { request } from "../../api/http";
import type { SignedIn, SignedUp } from "../../api/types";
import { goHome } from "../../game/navigation";
import { saveFile } from "../../lib/saveFile";
import { become, enterBy } from "../../player/session";
import { toast } from "../../ui/Toast";
import { heard } from "../notifications/notices";
import type { Entries } from "./AccountForm";
import { unsavedCode } from "./unsavedCode";

function ask<Answer>(path: string, { username: name, ...secrets }: Entries) {
  return request<Answer>("POST", path, { name, ...secrets });
}

async function keepCode(asking: Promise<SignedUp>, isRenewed: boolean) {
  const answer = await asking;
  const { player, recovery_code: code } = answer;
  unsavedCode.set({ playerId: player.id, name: player.name, code, isRenewed });
  return answer;
}

export async function signIn(entries: Entries) {
  await enterBy(ask<SignedIn>("/tokens", entries));
  // It may have been used up on another device since.
  unsavedCode.set(null);
}

export const signUp = (entries: Entries) => enterBy(keepCode(ask("/accounts", entries), false));
export const recover = (entries: Entries) =>
  enterBy(keepCode(ask("/accounts/recover", entries), true));

/** Leaves nothing of the player for whoever uses this tab next. */
async function leave() {
  unsavedCode.set(null);
  heard.set([]);
  goHome();
  await become(null);
}

export async function signOut() {
  await request("DELETE", "/tokens/current");
  await leave();
}

export async function changePassword({ current_password, password }: Entries) {
  await request("PUT", "/me/password", { current_password, password });
  toast.set("Password changed. Other devices are signed out.");
}

export async function deleteMe({ password }: Entries) {
  await request("DELETE", "/me", { password });
  await leave();
  toast.set("Your profile is deleted.");
}

/** Not a plain link, which would save a refusal as if it were the data. */
export async function downloadMyData() {
  const data = await request("GET", "/me/export", undefined, 60_000);
  saveFile("wordtrail.json", JSON.stringify(data, null, 2));
}
