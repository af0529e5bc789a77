import { request } from "../api/http";
import type { SignedIn, SignedUp } from "../api/types";
import { goHome } from "../game/commands";
import { become, enterBy } from "../player/session";
import { toast } from "../ui/Toast";
import type { Entries } from "./AccountForm";

function enter<Answer extends SignedIn>(path: string, entries: Entries): Promise<Answer> {
  const { username: name, ...secrets } = entries;
  return enterBy(request<Answer>("POST", path, { name, ...secrets }));
}

export const signIn = (entries: Entries) => enter<SignedIn>("/tokens", entries);
export const signUp = (entries: Entries) => enter<SignedUp>("/accounts", entries);
export const recover = (entries: Entries) => enter<SignedUp>("/accounts/recover", entries);

export async function signOut() {
  await request("DELETE", "/tokens/current");
  goHome();
  await become(null);
}

export async function changePassword({ current_password, password }: Entries) {
  await request("PUT", "/me/password", { current_password, password });
  toast.set("Password changed. Other devices are signed out.");
}

export async function deleteMe({ current_password }: Entries) {
  await request("DELETE", "/me", { password: current_password });
  goHome();
  await become(null);
  toast.set("Your profile is deleted.");
}

/** Not a plain link, which would save a refusal as if it were the data. */
export async function downloadMyData() {
  const data = await request("GET", "/me/export", undefined, 60_000);
  saveFile("wordtrail.json", JSON.stringify(data, null, 2));
}

export function saveFile(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new File([text], name));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
