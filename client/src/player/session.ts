/** The current player. There is none until the first action creates a guest. */
import { t } from "@lingui/core/macro";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { isRefusal } from "../api/errors";
import { request } from "../api/http";
import { queryClient } from "../api/queryClient";
import { closeReason, connection, reconnect } from "../api/socket";
import type { Player, Profile, SignedIn } from "../api/types";
import { forgetPlayersStores } from "../lib/store";
import { toast } from "../ui/Toast";

/** The answer to a sign-in has no `roster_group`, but the session's has. */
export type Me = Player & Partial<Pick<Profile, "roster_group">>;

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

async function fetchPlayer(): Promise<Me | null> {
  return (await request("GET", "/session")).player;
}

function refetchPlayer() {
  void queryClient.invalidateQueries(session);
}

// Another tab or device can end the sign-in. A closed socket or a refusal reveals that.
closeReason.subscribe(refetchPlayer);
// If it ended during an outage, the new socket is accepted as a visitor's, without a word.
let wasLost = false;
connection.subscribe(() => {
  if (wasLost && connection.get() === "connected") refetchPlayer();
  wasLost = connection.get() === "lost";
});
queryClient.getMutationCache().subscribe((event) => {
  const error = event.type === "updated" && event.mutation.state.error;
  if (isRefusal(error, "unauthenticated")) refetchPlayer();
});
queryClient.getQueryCache().subscribe((event) => {
  const error = event.type === "updated" && event.action.type === "error" && event.action.error;
  if (isRefusal(error, "unauthenticated")) refetchPlayer();
});

const otherTabs = new BroadcastChannel("wordtrail.player-left");
otherTabs.onmessage = () => {
  forgetPlayersStores();
  refetchPlayer();
};

/** Call this when another player takes over the browser. Its other tabs may show the last one. */
export function forgetPlayerInEveryTab() {
  forgetPlayersStores();
  otherTabs.postMessage(null);
}

/** Pupils share devices, so even the open page drops what it fetched for the last player. */
function forgetLastUser() {
  forgetPlayersStores();
  void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "session" });
}

let knownPlayer: Me | null | undefined;

function trackPlayer(player: Me | null): Me | null {
  const isAnother = knownPlayer !== undefined && knownPlayer?.id !== player?.id;
  if (isAnother && (isPupil(knownPlayer) || isPupil(player))) forgetLastUser();
  if (
    knownPlayer !== undefined &&
    (knownPlayer?.id !== player?.id || knownPlayer?.guest !== player?.guest)
  ) {
    void reconnect();
    // One player's cached answers must not be shown to the next.
    if (isAnother) queryClient.removeQueries({ type: "inactive" });
    toast.set(player ? null : t`You are signed out.`);
  }
  knownPlayer = player;
  return player;
}

export async function setPlayer(player: Me | null) {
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
export function useMe(): Me | null | undefined {
  return useQuery(session).data;
}

export function hasAccount(player: Player | null | undefined): player is Player & { guest: false } {
  return player?.guest === false;
}

/** A child on a group's roster, who signs in with a card and stays inside that group. */
export function isPupil(player: Me | null | undefined): boolean {
  return !!player?.roster_group;
}

/** A player with no account and no card. The API's `guest` is true for pupils too. */
export function isGuest(player: Me | null | undefined): player is Me & { guest: true } {
  return !!player?.guest && !isPupil(player);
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
