import { request } from "../../api/http";
import { lastGroupCode } from "../../features/groups/groupCode";
import { forgetPlayerInEveryTab, signInWith } from "../../player/session";

export type Card = { code: string; pass: string };

export async function signInWithCard(card: Card) {
  await signInWith(
    // Only the profile tells a pupil from a guest.
    request("POST", "/groups/sign-in", { body: card }).then(async (signedIn) => ({
      ...signedIn,
      player: await request("GET", "/me"),
    })),
  );
  forgetPlayerInEveryTab();
  lastGroupCode.set(card.code);
}

/** Reads a scanned card from the address, and takes it out of the address and the history. */
export function takeScannedCard(): Card | null {
  if (!location.hash) return null;
  const [code = "", pass = ""] = location.hash.slice(1).split("-").map(asPrinted);
  history.replaceState(history.state, "", location.pathname);
  return code && pass ? { code, pass } : null;
}

/** Without spaces and hyphens, and in capitals as on the card. */
export function asPrinted(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
