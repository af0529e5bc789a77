/** The server tells a pass once, so this tab holds it until its leader signs out. */
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { savedStore, useStore } from "../../lib/store";
import { useMe } from "../../player/session";
import { groupPath } from "../../room/groupPaths";

export type HeldCard = { player: string; pass: string; group: string; isNewest: boolean };

const held = savedStore<{ leader: string; cards: HeldCard[] } | null>("cards", null, "tab");

/** Holds new cards beside the earlier ones that they do not replace, and goes to their page. */
function showCards(leader: string, group: string, cards: Schema<"Card">[], replace: boolean) {
  const before = held.get();
  const renewed = new Set(cards.map(({ player }) => player));
  const earlier = (before?.leader === leader ? before.cards : [])
    .filter(({ player }) => !renewed.has(player))
    .map((card) => (card.group === group ? { ...card, isNewest: false } : card));
  const newest = cards.map(({ player, pass }) => ({ player, pass, group, isNewest: true }));
  held.set({ leader, cards: [...earlier, ...newest] });
  navigate(groupPath(group, "cards"), { replace });
}

export function useHeldCards(group: string) {
  const leader = useMe()?.id ?? "";
  const saved = useStore(held);
  return {
    cards: saved?.leader === leader ? saved.cards.filter((card) => card.group === group) : [],
    /** Takes the place of the form that made them. */
    showAdded: (cards: Schema<"Card">[]) => showCards(leader, group, cards, true),
    /** For these pupils, or with null for the whole roster. */
    async renew(players: string[] | null) {
      const input = { path: { id: group }, body: { players } };
      const { items } = await request("POST", "/groups/{id}/passes", input);
      showCards(leader, group, items, location.pathname === groupPath(group, "cards"));
    },
  };
}
