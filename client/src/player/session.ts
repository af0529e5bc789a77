/** The current player. There is none until the first action creates a guest. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { isRefusal } from "../api/errors";
import { request } from "../api/http";
import { queryClient } from "../api/queryClient";
import { closeReason, reconnect } from "../api/socket";
import type { Player, SignedIn } from "../api/types";
import { toast } from "../ui/Toast";

let pendingSignIn: Promise<unknown> = Promise.resolve();

const session = queryOptions({
  queryKey: ["session"],
  async queryFn({ signal }) {
    // A guest's token ends at sign-up, a moment before the account's cookie arrives.
    await pendingSignIn;
    const player = await fetchPlayer();
    signal.throwIfAborted();
    return trackPlayer(player);
  },
  staleTime: 10_000,
  // Most pages cannot show without this answer, so retry even after a refusal.
  retry: true,
});

async function fetchPlayer(): Promise<Player | null> {
  return (await request("GET", "/session")).player;
}

function refetchPlayer() {
  void queryClient.invalidateQueries(session);
}

// Another tab or device can end the sign-in. A closed socket or a refusal reveals that.
closeReason.subscribe(refetchPlayer);
queryClient.getMutationCache().subscribe((event) => {
  const error = event.type === "updated" && event.mutation.state.error;
  if (isRefusal(error, "unauthenticated")) refetchPlayer();
});

let knownPlayer: Player | null | undefined;

function trackPlayer(player: Player | null): Player | null {
  if (
    knownPlayer !== undefined &&
    (knownPlayer?.id !== player?.id || knownPlayer?.guest !== player?.guest)
  ) {
    void reconnect();
    // One player's cached answers must not be shown to the next.
    if (knownPlayer?.id !== player?.id) queryClient.removeQueries({ type: "inactive" });
    toast.set(player ? null : "You are signed out.");
  }
  knownPlayer = player;
  return player;
}

export async function setPlayer(player: Player | null) {
  await queryClient.cancelQueries(session);
  queryClient.setQueryData(session.queryKey, trackPlayer(player));
}

/** Waits for a sign-in request, and makes its player the current one. */
export async function signInWith<Answer extends SignedIn>(
  pending: Promise<Answer>,
): Promise<Answer> {
  pendingSignIn = pending.catch(() => {});
  const answer = await pending;
  await setPlayer(answer.player);
  return answer;
}

/** The current player: null for a visitor, and undefined while loading. */
export function useMe(): Player | null | undefined {
  return useQuery(session).data;
}

export function hasAccount(player: Player | null | undefined): player is Player & { guest: false } {
  return player?.guest === false;
}

let pendingGuest: Promise<void> | undefined;

export async function ensurePlayer(): Promise<void> {
  pendingGuest ??= findOrCreateGuest().finally(() => {
    pendingGuest = undefined;
  });
  await pendingGuest;
}

async function findOrCreateGuest() {
  // Skip the cache: another tab may have made a guest, whose cookie a second would replace.
  const player = await fetchPlayer();
  await setPlayer(player ?? (await request("POST", "/guests", { body: {} })).player);
}

export async function rename(name: string) {
  if (!knownPlayer) await ensurePlayer();
  await setPlayer(await request("PATCH", "/me", { body: { name } }));
}
