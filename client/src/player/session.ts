/** Who this browser is. Nobody, until the first action makes it a guest. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { request } from "../api/http";
import { queries } from "../api/queries";
import { reconnect } from "../api/socket";
import type { Player, SignedIn } from "../api/types";

const session = queryOptions({
  queryKey: ["session"],
  queryFn: async () => noticeChange(await askWhoIAm()),
  staleTime: 10_000,
});

async function askWhoIAm(): Promise<Player | null> {
  return (await request<{ player: Player | null }>("GET", "/session")).player;
}

let knownId: string | null | undefined;

function noticeChange(player: Player | null): Player | null {
  const id = player?.id ?? null;
  if (knownId !== undefined && knownId !== id) void reconnect();
  knownId = id;
  return player;
}

async function become(player: Player) {
  await queries.cancelQueries(session);
  queries.setQueryData(session.queryKey, noticeChange(player));
}

/** Null for a visitor, and undefined until the server has said. */
export function useMe(): Player | null | undefined {
  return useQuery(session).data;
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
  await become(player ?? (await request<SignedIn>("POST", "/guests", {})).player);
}

export async function rename(name: string) {
  if (!knownId) await ensurePlayer();
  await become(await request<Player>("PATCH", "/me", { name }));
}
