/** Who this browser is. Nobody, until the first action makes it a guest. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { isRefusal } from "../api/errors";
import { request } from "../api/http";
import { queries } from "../api/queries";
import { reconnect, turnedAway } from "../api/socket";
import type { Player, SignedIn } from "../api/types";
import { toast } from "../ui/Toast";

let entering: Promise<unknown> = Promise.resolve();

const session = queryOptions({
  queryKey: ["session"],
  async queryFn({ signal }) {
    // A guest's token ends at sign-up, a moment before the account's cookie arrives.
    await entering;
    const player = await askWhoIAm();
    signal.throwIfAborted();
    return noticeChange(player);
  },
  staleTime: 10_000,
  // Most pages wait for this answer, so even a refusal is not the last word.
  retry: true,
});

async function askWhoIAm(): Promise<Player | null> {
  return (await request("GET", "/session")).player;
}

function askAgain() {
  void queries.invalidateQueries(session);
}

// A sign-in can be ended from another tab or device, and these are the signs of it.
turnedAway.subscribe(askAgain);
queries.getMutationCache().subscribe((event) => {
  const error = event.type === "updated" && event.mutation.state.error;
  if (isRefusal(error, "unauthenticated")) askAgain();
});

let known: Player | null | undefined;

function noticeChange(player: Player | null): Player | null {
  if (known !== undefined && (known?.id !== player?.id || known?.guest !== player?.guest)) {
    void reconnect();
    // What the server told one player is not for the next.
    if (known?.id !== player?.id) queries.removeQueries({ type: "inactive" });
    toast.set(player ? null : "You are signed out.");
  }
  known = player;
  return player;
}

export async function become(player: Player | null) {
  await queries.cancelQueries(session);
  queries.setQueryData(session.queryKey, noticeChange(player));
}

/** Becomes the player that a request signs in. */
export async function enterBy<Answer extends SignedIn>(asking: Promise<Answer>): Promise<Answer> {
  entering = asking.catch(() => {});
  const answer = await asking;
  await become(answer.player);
  return answer;
}

/** Null for a visitor, and undefined until the server has said. */
export function useMe(): Player | null | undefined {
  return useQuery(session).data;
}

export function hasAccount(player: Player | null | undefined): player is Player & { guest: false } {
  return player?.guest === false;
}

let arriving: Promise<void> | undefined;

export async function ensurePlayer(): Promise<void> {
  arriving ??= findOrCreateGuest().finally(() => {
    arriving = undefined;
  });
  await arriving;
}

async function findOrCreateGuest() {
  // Asked afresh: another tab may have made the guest, and a second would replace its cookie.
  const player = await askWhoIAm();
  await become(player ?? (await request("POST", "/guests", { body: {} })).player);
}

export async function rename(name: string) {
  if (!known) await ensurePlayer();
  await become(await request("PATCH", "/me", { body: { name } }));
}
